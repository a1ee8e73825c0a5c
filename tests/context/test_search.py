"""`search_context` in any language."""

import json

import pytest
from context.app import TASK, App, prose, work
from conversations import CHAT

from sdkguard.context.search import search
from sdkguard.testing import call

FACTS = {
    "灯塔的密码": "他说北面灯塔的开门密码是4417。",
    "倉庫の鍵はどこ": "第三倉庫の鍵は赤い箱の中にあります。",
    "ｸﾚｰﾝ": "新しいクレーンは来月届きます。",
    "창고 열쇠": "창고의 열쇠는 사무실에 있습니다.",
    "กุญแจ": "เก็บกุญแจไว้ในกล่องสีแดง",
    "चाबी": "गोदाम की चाबी लाल डिब्बे में है।",
    "المفتاح": "مِفْتَاحُ الْمَخْزَنِ فِي الصُّنْدُوقِ",
    "מפתח": "הַמַּפְתֵּחַ נִמְצָא בַּקֻּפְסָה",
    "ПРИЧАЛЫ": "У северного причала глубина девять метров.",
    "ΛΙΜΑΝΙ": "Το λιμάνι κλείνει στις έξι.",
    "GROSSE STRASSE": "Das Lager liegt an der Großen Straße.",
    "cle de l'entrepot": "La clé de l'entrepôt est perdue.",
    "ISIK": "Kuzey ışık kulesi bozuk.",
    "chìa khóa": "Chìa khóa kho ở trong hộp.",
    "🦀": "The quay is full of 🦀 today.",
    "ERR_4417(a+b)": "It failed with ERR_4417(a+b) twice.",
}


def searched(turns, *queries):
    replies = iter([[call("search_context", query=query) for query in queries], "Done."])
    turns = [("user", TASK), *turns, *work(60), ("user", "Find it.")]
    app = App(CHAT, turns, model=lambda request: next(replies), window=None, compress=True, max_input_tokens=4000)
    app.send()
    assert app.seen[-1].input_tokens <= 4000
    return [result.text for result in app.seen[-1].results[-len(queries) :]]


def steps(texts):
    return [turn for n, text in enumerate(texts) for turn in (("calls", f"f{n}"), ("results", (f"f{n}", text)))]


@pytest.mark.parametrize("query", FACTS)
def test_the_best_hit_quotes_the_fact(query):
    [result] = searched(steps(f"{prose('before', 60)}{fact} {prose('after', 60)}" for fact in FACTS.values()), query)
    assert FACTS[query] in result.split("⟦")[1]


def test_text_is_found_inside_escaped_json_and_in_every_role():
    turns = [
        *steps([json.dumps({"note": "灯塔\n4417"})]),
        ("model", "The pilot is Ines."),
        ("user", "My boat is Skua."),
    ]
    results = searched(turns, "灯塔", "pilot", "boat")
    assert [fact in result for fact, result in zip(("4417", "Ines", "Skua"), results, strict=True)] == [True] * 3


def test_no_match_says_so():
    assert all("No match" in result for result in searched([], "zeppelin", "", "(["))


def test_the_phrase_beats_its_words_a_rare_word_a_common_one_and_the_newer_the_older():
    texts = ["red crane", "the crane is red", "crane", "red", "red", "red red red red", "blue"]
    hits, count = search("red crane", dict(enumerate(texts)), 9, 50)
    assert ([key for key, _, _ in hits], count) == ([0, 1, 2, 5, 4, 3], 6)


def test_the_excerpt_is_right_where_folding_changes_the_length():
    [(_, _, excerpt)], _ = search("harbour", {0: "ß" * 500 + " the harbour is shut " + "x" * 500}, 1, 60)
    assert "the harbour is shut" in excerpt


def test_a_whole_word_beats_a_part_of_one():
    hits, _ = search("order 7", {n: f"order {n} has left" for n in range(800)}, 1, 50)
    assert hits[0][0] == 7
