PRAGMA application_id = 1935960935;
PRAGMA user_version = 1;
CREATE TABLE entries (key BLOB NOT NULL UNIQUE, expires REAL NOT NULL, value BLOB NOT NULL);
CREATE INDEX by_expiry ON entries (expires);
INSERT INTO entries VALUES (CAST('kept' AS BLOB), 1e11, CAST('value' AS BLOB));
INSERT INTO entries VALUES (CAST('ключ' AS BLOB), 1e11, X'00ff');
INSERT INTO entries VALUES (CAST('expired' AS BLOB), 1e9, CAST('value' AS BLOB));
