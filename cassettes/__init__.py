"""HTTP traffic recorded from a real model server, and the scenarios that record and replay it."""
