from tablee.core import words


def test_a_new_language_is_a_folder_and_what_it_lacks_is_said_in_english(tmp_path, monkeypatch):
    english = words.words_for("en", "aztec")
    (tmp_path / "de").mkdir()
    (tmp_path / "de/core.ftl").write_text("seat-name = Platz { $seat }", encoding="utf-8")
    monkeypatch.setattr(words, "_LOCALES", tmp_path)

    german = words.Words("de", "aztec")

    assert german.say("seat-name", seat=2) == "Platz 2"
    assert german.say("event-round", round=3) == english.say("event-round", round=3) == "Round 3"
