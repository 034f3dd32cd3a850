"""Finds every regular expression in the project, and how it is applied."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).parents[2]
PACKAGES = ("nlp", "cases", "accounts", "legalsite")

_ANCHORED = {"match", "fullmatch"}
_SCANNING = {"compile", "search", "finditer", "findall", "split", "sub", "subn"}
_PLACEHOLDER = "word"  # for a part that is known only at run time, which is always escaped


@dataclass(frozen=True, slots=True)
class Expression:
    place: str
    pattern: re.Pattern[str] | re.Pattern[bytes]
    method: str  # the costliest that it is used with: "finditer", "fullmatch" or "match"


def project_modules(packages: Iterable[str] = PACKAGES) -> Iterator[ModuleType]:
    """Those that could hold an expression. Django must be set up, if its apps are among the packages."""
    for path in sorted(path for package in packages for path in (ROOT / package).rglob("*.py")):
        if re.search(
            r"\bimport re\b|\bpattern\b|\.(?:(?:full)?match|search|finditer|findall|sub)\b",
            path.read_text(encoding="utf-8"),
        ):
            name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            yield import_module(name.removesuffix(".__init__"))


def find_expressions(modules: Iterable[ModuleType]) -> list[Expression]:
    """One that is kept in a table or passed around is taken to be searched for."""
    places: dict[re.Pattern[str], str] = {}
    methods: defaultdict[re.Pattern[str], set[str]] = defaultdict(set)
    for module in modules:
        for name, value in vars(module).items():
            for pattern in _patterns_in(value):
                places.setdefault(pattern, f"{module.__name__}.{name}")
                methods[pattern] |= set() if pattern is value else {"finditer"}
        for line, pattern, method in _uses(module):
            places.setdefault(pattern, f"{module.__name__}, line {line}")
            methods[pattern].add(method)
    return [Expression(place, pattern, _costliest(methods[pattern])) for pattern, place in places.items()]


def _costliest(methods: set[str]) -> str:
    return min(methods) if methods and methods <= _ANCHORED else "finditer"


def _patterns_in(value: object) -> Iterator[re.Pattern[str]]:
    if isinstance(value, re.Pattern):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _patterns_in(item)


def _uses(module: ModuleType) -> Iterator[tuple[int, re.Pattern[str], str]]:
    """Each `PATTERN.method` and each `re.method("...")` inside a function."""
    tree = ast.parse(Path(str(module.__file__)).read_bytes())
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda))
    for node in (node for function in functions for node in ast.walk(function)):
        match node:
            case ast.Call(func=ast.Attribute(value=ast.Name(id="re"), attr=method), args=[source, *rest]):
                if method in _ANCHORED | _SCANNING:
                    flags = _flags(module, [*rest, *(keyword.value for keyword in node.keywords)])
                    yield node.lineno, re.compile(str(_value(module, source)), flags), method
            case ast.Attribute(value=ast.Name() | ast.Attribute() as owner, attr=method):
                if method in _ANCHORED | _SCANNING and isinstance(found := _value(module, owner), re.Pattern):
                    yield node.lineno, found, method


def _flags(module: ModuleType, arguments: Iterable[ast.expr]) -> int:
    return sum(flag for node in arguments if isinstance(flag := _value(module, node), re.RegexFlag))


def _value(module: ModuleType, node: ast.expr) -> object:
    """What the node is worth, as far as the module's constants show."""
    match node:
        case ast.Constant(value=value):
            return value
        case ast.Name(id=name):
            return vars(module).get(name, _PLACEHOLDER)
        case ast.Attribute(value=owner, attr=name):
            return getattr(_value(module, owner), name, _PLACEHOLDER)
        case ast.FormattedValue(value=inner):
            return _value(module, inner)
        case ast.JoinedStr(values=parts):
            return "".join(str(_value(module, part)) for part in parts)
    return _PLACEHOLDER
