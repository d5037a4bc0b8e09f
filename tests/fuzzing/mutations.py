"""Change a file at random. Most changes go inside its structure, where the readers' logic is."""

import io
import json
import re
import sqlite3
import zipfile
import zlib
from contextlib import closing, suppress
from random import Random

PIECES = [
    *" \t\n\r,;|\"'\\/()[]{}<>&#*-_=+.:@%$0179aAé",
    *"\0\x1b\x1a\x85\xa0\xad\u0301\u200b\u2028\u202e\ufeff\ufffe\ud800\udfff²٣½İßﷺ•–😀",
    *("a ", "A ", "Aa ", "a, ", "a. ", "a\n", "A\n\n", "- a\n", "1 ", "1.", "a-", "a.", "a/", "a:"),
    *("\r\n", '""', '\\"', "\\u0000", "\\ud800", "&#0;", "&#xD800;", "&amp;", "&lt;p&gt;", "**"),
    *("<p>", "<li>", "<a>", "<nav>", "<h1>", "<!--", "<script>", "```", "//", "https://", "www."),
    *("2020 - ", "Mar 2020 ", "01/02/", "5 years ", "and ", "or ", "y ", "no ", "de ", "in "),
    *("SQL, ", "SQL or ", "(SQL) ", "English B2 ", "experience with ", "degree in ", "Skills:\n"),
]
NUMBERS = ["0", "-1", "99", "32768", "1048576", "4294967296", "1e999", "NaN", "²", "9" * 5000]
VALUES = [
    *(None, True, 0, -1, 1.5, 2**63, float("inf"), float("nan"), "", " ", "\0", "\ud800"),
    *([], {}, [[]], [None], [{}], {"": None}, "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59"),
]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-7", "cp1252", "cp037", "shift_jis"]
COMPRESSIONS = [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
# The longest run leaves a seed within the 60,000 characters of a CV or a posting.
RUN_LENGTHS = [3, 30, 300, 3_000, 55_000]
DEPTHS = [3, 40, 250, 900, 5_000]
ENTITIES = '<!DOCTYPE a [<!ENTITY e0 "ha">{}]>'.format(
    "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
)
_PDF_STREAM = re.compile(rb"(?<=[^d]stream\n).*?(?=\nendstream)", re.DOTALL)


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    """Undated, so that the same members give the same bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression, compresslevel=1)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def encoded(text):
    return text.encode(errors="surrogatepass")


class Mutator:
    def __init__(self, seed):
        self.random = Random(seed)
        self.pick = self.random.choice

    def file(self, data):
        if self.random.random() < 0.1:
            return self._bytes(data)
        if data.startswith(b"PK\3\4"):
            return self._zip(data)
        if data.startswith(b"%PDF"):
            return self._pdf(data)
        if data.startswith(b"SQLite"):
            return self._database(data)
        text = data.decode(errors="replace")
        for _ in range(self.pick([1, 1, 2, 4])):
            text = self.text(text)
        if self.random.random() < 0.1:
            return text.encode(self.pick(ENCODINGS), errors="replace")
        return encoded(text)

    def text(self, text):
        with suppress(ValueError, RecursionError):
            if text.startswith(("{", "[")) and self.random.random() < 0.85:
                return json.dumps(self._json(json.loads(text)))
        if text.startswith("<") and self.random.random() < 0.7:
            return self._markup(text)
        return self.pick([self._insert, self._insert, self._run, self._number, self._lines])(text)

    def _place(self, text, pattern=r"\b|^|$"):
        """The text before a random match, the match, and the text after it."""
        found = list(re.finditer(pattern, text[:100_000], re.MULTILINE))
        start, end = self.pick(found).span() if found else (0, 0)
        return text[:start], text[start:end], text[end:]

    def _insert(self, text):
        before, _, after = self._place(text, self.pick([r"\b|^|$", r"\w+", r"\W", r".+"]))
        return before + "".join(self.random.choices(PIECES, k=self.pick([0, 1, 1, 3]))) + after

    def _run(self, text):
        """A long run of one thing, which is what makes a careless pattern quadratic."""
        before, found, after = self._place(text, self.pick([r"\b|^|$", r"\w+\W+", r".+\n"]))
        unit = found or "".join(self.random.choices(PIECES, k=self.pick([1, 1, 2])))
        return before + unit * (self.pick(RUN_LENGTHS) // len(unit)) + after

    def _number(self, text):
        before, _, after = self._place(text, r"\d+")
        return before + self.pick(NUMBERS) + after

    def _lines(self, text):
        lines = text.splitlines(keepends=True)
        start, end = sorted(self.random.choices(range(len(lines) + 1), k=2))
        part = lines[start:end]
        changed = self.pick([[], part * 2, part[::-1], [line.strip() for line in part]])
        return "".join(lines[:start] + changed + lines[end:])

    def _markup(self, text):
        before, element, after = self._place(text, r"<([\w:]+)[^<>]*(?:/>|(?=>).{0,2000}?</\1>)")
        opening = element.partition(">")[0] + ">"
        closing = re.sub(r"<([\w:]+).*", r"</\1>", opening, flags=re.DOTALL)
        depth = self.pick(DEPTHS)
        match self.random.randrange(6):
            case 0:
                return before + after
            case 1:
                return before + element * depth + after
            case 2:
                return before + opening * depth + element + closing * depth + after
            case 3:
                return re.sub(r"(?<=\?>)|^(?!<\?)", ENTITIES, f"{before}&e9;{after}", count=1)
            case 4:
                before, _, after = self._place(text, r'(?<==")[^"]*')
                return before + self.pick([*NUMBERS, "", "XFD1048576", "A1:XFD1048576"]) + after
        before, words, after = self._place(text, r"(?<=>)[^<]+")
        return before + self.text(words) + after

    def _json(self, value):
        if value and isinstance(value, dict | list) and self.random.random() < 0.85:
            key = self.pick(list(value) if isinstance(value, dict) else range(len(value)))
            match self.random.randrange(15):
                case 0:
                    del value[key]
                case 1 if isinstance(value, dict):
                    value[self.text(key)] = value.pop(key)
                case 2:
                    value[key] = self.pick(
                        list(value.values()) if isinstance(value, dict) else value
                    )
                case _:
                    value[key] = self._json(value[key])
            return value
        match self.random.randrange(8):
            case 0:
                return [value] * self.pick(DEPTHS[:3])
            case 1:
                key = self.pick([None, "data", "items", "name"])
                for _ in range(self.pick(DEPTHS[:4])):
                    value = {key: value} if key else [value]
                return value
            case 2 | 3 | 4 if isinstance(value, str):
                return self.text(value)
        return self.pick(VALUES)

    def _zip(self, data):
        members = unzipped(data)
        weights = [len(zlib.compress(content[:2000])) for content in members.values()]
        (name,) = self.random.choices(list(members), weights)
        match self.random.randrange(20):
            case 0:
                del members[name]
            case 1:
                members[encoded(self.text(name)[:9000]).decode(errors="replace")] = members[name]
            case 2:
                members[name] += encoded(self.pick(PIECES))[:1] * self.pick([10**6, 4 * 10**7])
            case 3 | 4 | 5:
                return self._zip_headers(zipped(members, self.pick(COMPRESSIONS)))
            case _:
                members[name] = self.file(members[name])
        return zipped(members)

    def _zip_headers(self, data):
        """Lie about a size, an offset, a method or a flag."""
        header = self.pick(
            [found.end() for found in re.finditer(rb"PK(?:\01\02|\03\04|\05\06)", data)]
        )
        at = header + self.random.randrange(46)
        lie = self.pick([b"\0", b"\1", b"\x08", b"\x0c", b"\x0e", b"\xff", b"\xff" * 4])
        return data[:at] + lie + data[at + len(lie) :]

    def _pdf(self, data):
        """Its drawing commands, or else its objects. PDFium rebuilds the offsets."""
        with suppress(zlib.error, IndexError):
            if self.random.random() < 0.8:
                stream = self.pick(_PDF_STREAM.findall(data))
                commands = self.text(zlib.decompress(stream).decode("latin-1"))
                return data.replace(stream, zlib.compress(commands.encode("latin-1", "replace")))
        return self._number(data.decode("latin-1")).encode("latin-1")

    def _database(self, data):
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
            database.deserialize(data)
            column = self.pick(database.execute("PRAGMA table_info(skill_memory)").fetchall())[1]
            (old,) = database.execute(f"SELECT {column} FROM skill_memory").fetchone()
            new = self.pick([encoded(self.text(str(old))), None, -1, 1e308])
            database.execute(f"UPDATE skill_memory SET {column} = ? WHERE rowid = 1", [new])
            return self.pick([bytes, self._bytes])(database.serialize())

    def _bytes(self, data):
        at, size = self.random.randrange(len(data) + 1), self.pick([1, 4, 64])
        noise = self.pick([b"", b"\0" * size, b"\xff" * size, self.random.randbytes(size)])
        return data[:at] + noise + self.pick([data[at + size :]] * 4 + [b""])
