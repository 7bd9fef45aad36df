import gzip
import io
import pickle

import pytest

from lautapelit import Game, Outcome, PdnError, Record, read_pdn

ANNOTATED = '[White "Väinö Mäkelä"]\n[GameType "20"]\n{Alku.} 1. 32-28 {Hyvä.} (1. 31-27 {Sivu.}) 19-23 0-2\n'
BROKEN = '[GameType "20"]\n1. 32-28 19-23 2. 31-27 *\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_reads_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "peli ä.pdn"
    path.write_text(ANNOTATED, encoding, newline=newline)
    for source in [path, str(path), io.BytesIO(path.read_bytes())]:
        assert [record.pdn() for record in read_pdn(source)] == [Record(ANNOTATED).pdn()]


def test_an_open_file_may_be_text_or_compressed():
    many = (ANNOTATED + "\n") * 1000
    for file in [io.StringIO(many), gzip.open(io.BytesIO(gzip.compress(many.encode())))]:  # noqa: SIM115
        assert [record.tags["White"] for record in read_pdn(file)] == ["Väinö Mäkelä"] * 1000


def test_a_record_keeps_its_annotations():
    record = Record(ANNOTATED)
    assert record.comments == [["Alku."], ["Hyvä."], []]
    assert (record.result, record.game().outcome()) == ("black", Outcome("black", "resignation"))
    written = record.pdn({"Black": 'Eino "E"'})
    assert "(1. 31-27 {Sivu.})" in written
    assert Record(written).tags["Black"] == 'Eino "E"'
    with pytest.raises(TypeError):
        record.tags["White"] = "Aino"


def test_what_is_inferred_is_told():
    assert Record("1. 32-28 *").warnings == ["game 1, line 1: no tag names the rules; inferred international"]
    assert Record("1. c3-d4 *", variant="pool").game().variant == "pool"


def test_guessed_rules_are_not_written_and_survive_a_pickle():
    record, _ = read_pdn(io.StringIO('1. c3-d4 *\n[FEN "W:Wd4:Bc3"] 1. d4-e5 *'))
    again = pickle.loads(pickle.dumps(record))
    assert (again.game().variant, again.pdn()) == ("czech", '[Result "*"]\n\n1. c3-d4 *\n')


def test_an_old_encoding_is_guessed_as_the_command_does():
    for name, encoding in [("Jiří Dvořák", "cp1250"), ("Первенство", "cp866")]:
        [record] = read_pdn(io.BytesIO(f'[White "{name}"] *'.encode(encoding)))
        assert record.tags["White"] == name


def test_a_broken_game_raises_or_is_handed_over():
    text, errors = "\n".join([ANNOTATED, BROKEN, ANNOTATED]), []
    with pytest.raises(PdnError, match="game 2, line 6: 31-27 is illegal: a capture is compulsory"):
        list(read_pdn(io.StringIO(text)))
    assert len(list(read_pdn(io.StringIO(text), on_error=errors.append))) == 2
    assert [(error.game, error.line, error.column) for error in errors] == [(2, 6, 19)]


class FailingFile(io.BytesIO):
    def read(self, size):
        if size:
            raise ConnectionResetError("gone")
        return b""


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: list(read_pdn("no such file.pdn")), FileNotFoundError, "no such file.pdn"),
        (lambda: list(read_pdn(FailingFile())), ConnectionResetError, "gone"),
        (lambda: list(read_pdn(io.BytesIO(), encoding="runes")), ValueError, "encoding"),
        (lambda: Record(""), ValueError, "no game"),
        (lambda: Record(ANNOTATED * 2), ValueError, "several games"),
        (lambda: Game().pdn({"two words": "x"}), ValueError, "a tag's name"),
    ],
)
def test_bad_input_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_record_is_a_tree_that_can_be_changed():
    record = Record('[GameType "20"] 1. 32-28 {[%clk 0:05:00] Usual.} (1. 31-27 $14) 19-23?! *')
    first, other = record.root.variations
    assert (first.comment, first.clock, first.next().mark, other.nags) == ("Usual.", 300, "?!", (14,))
    assert [str(node.move) for node in record.root.mainline()] == ["32-28", "19-23"]
    assert (first.end().parent, other.is_mainline(), first.end().game().fen()) == (first, False, record.game().fen())

    first.comment, other.mark, other.clock, other.nags = "Rare.", "!", 61.5, []
    last = other.add_variation("17-21")
    record.root.promote_to_main(other)
    first.remove_variation("19-23")
    record.result = "white"
    assert (last.ply(), last.is_mainline()) == (2, True)
    assert " ".join(record.pdn().split()).endswith(
        '[Result "2-0"] 1. 31-27! {[%clk 0:01:01.5]} (1. 32-28 {[%clk 0:05:00] Rare.}) 1... 17-21 *'
    )


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (lambda node: node.add_variation("32-23"), ValueError),
        (lambda node: node.add_variation(7), TypeError),
        (lambda node: node.remove_variation("31-27"), ValueError),
        (lambda node: node.promote_to_main(node), ValueError),
        (lambda node: setattr(node, "mark", "!"), ValueError),
        (lambda node: setattr(node.next(), "mark", "good"), ValueError),
        (lambda node: setattr(node.next(), "clock", -1), ValueError),
    ],
)
def test_a_wrong_change_leaves_the_record_alone(change, error):
    record = Record("1. 32-28! {[%clk 0:05:00]} *")
    before = record.pdn()
    with pytest.raises(error):
        change(record.root)
    assert record.pdn() == before


def test_the_result_and_its_tag_agree():
    record = Record("1. 32-28 *")
    record.set_tag("Result", "2-0")
    assert (record.result, Record(record.pdn()).result) == ("white", "white")
    record.result = "black"
    assert record.tags["Result"] == "0-2"
    game = Game("international")
    assert Record(game.pdn({"Result": "1-1"})).result == "draw"
    game.resign("white")
    assert Record(game.pdn({"Result": "1-1"})).result == "black"


def test_what_pdn_cannot_hold_is_refused():
    record = Record("1. 32-28 {Sound.} *")
    before = record.pdn()
    for name, value in [("FEN", "W:W31:B1"), ("Result", "won")]:
        with pytest.raises(ValueError, match=f"{name} follows|not a result"):
            record.set_tag(name, value)
    with pytest.raises(ValueError, match="cannot hold"):
        record.root.next().comment = '{"value": 0.3}'
    assert record.pdn() == before
