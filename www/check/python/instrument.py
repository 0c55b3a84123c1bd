"""Rewrites a program so that it tells a `Recorder` what it does."""

import ast
import re
from collections.abc import Iterator

# Names of this form aren't mangled in a class.
RECORDER, FRAME = "__recorder__", "__frame__"

PRINTER = re.compile(r"print|(?!.*stderr)(.*\.)?write(lines)?")
FIXED_PLACE = re.compile(r"\w+(\.\w+|\[(-?\d+|'\w*')\])*")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


def instrument(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(Instrumenter(tree).visit(tree))


def hook(method: str, *values: ast.expr | str | int, on: ast.expr | None = None) -> ast.expr:
    arguments = [value if isinstance(value, ast.AST) else ast.Constant(value) for value in values]
    return ast.Call(ast.Attribute(on or ast.Name(RECORDER, ast.Load()), method, ast.Load()), arguments, [])


def mark(kind: str, line: int) -> ast.stmt:
    return ast.Expr(hook("mark", kind, line))


def after_mark(kind: str, line: int, value: ast.expr) -> ast.expr:
    return ast.BoolOp(ast.Or(), [hook("mark", kind, line), value])


def within(node: ast.AST) -> Iterator[ast.AST]:
    """Every part of `node` that is not in a function inside it."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (*FUNCTIONS, ast.Lambda)):
            yield from within(child)


def kind_of(node: ast.AST) -> str:
    callees = (part.func for part in within(node) if isinstance(part, ast.Call))
    return "print" if any(PRINTER.fullmatch(ast.unparse(callee)) for callee in callees) else "line"


def places(target: ast.expr) -> list[str]:
    """What an assignment fills, apart from a place such as `a[i]`, whose spelling doesn't say which it is."""
    if isinstance(target, ast.Tuple | ast.List):
        return [place for part in target.elts for place in places(part)]
    spelling = ast.unparse(target).removeprefix("*")
    return [spelling] if FIXED_PLACE.fullmatch(spelling) else []


def name_of(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def entry(name: str, function: Function) -> ast.expr:
    given = function.args
    names = [part.arg for part in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs) if part]
    arguments = ast.Dict([ast.Constant(name) for name in names], [ast.Name(name, ast.Load()) for name in names])
    return hook("call", name, function.lineno, arguments)


def is_generator(function: Function) -> bool:
    return any(isinstance(part, ast.Yield | ast.YieldFrom) for part in within(function))


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        named = (node for node in nodes if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda))
        self.lambdas = {node.value: name_of(node.targets[0]) or "lambda" for node in named}
        self.functions = {node.name for node in nodes if isinstance(node, FUNCTIONS)} | {*self.lambdas.values()}
        self.locals: set[str] = set()
        # The lines of the statement in progress, and of the loop that a `break` would leave.
        self.line = self.loop = 0

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        # A generator takes turns with its caller, which a stack of calls can't show.
        if is_docstring or isinstance(node, Function) and is_generator(node):
            return node
        if isinstance(node, (ast.Import, ast.ImportFrom, *COMPREHENSIONS)):
            return node
        if not isinstance(node, ast.stmt):
            return super().visit(node)
        self.line = node.lineno
        if hasattr(self, f"visit_{type(node).__name__}"):
            return super().visit(node)
        kind = "line" if hasattr(node, "body") else kind_of(node)
        return [mark(kind, node.lineno), self.generic_visit(node), *self.assignments(node)]

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return self.generic_visit(ast.Module(statements, [])).body

    def assigned(self, place: str, value: ast.expr) -> ast.expr:
        return hook("assign", "set" if place in self.locals else "share", place, value)

    def assignments(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.Delete) or isinstance(node, ast.AnnAssign) and not node.value:
            return []
        targets = [node.target] if hasattr(node, "target") else getattr(node, "targets", [])
        filled = (place for target in targets for place in places(target))
        return [ast.Expr(self.assigned(place, ast.parse(place, mode="eval").body)) for place in filled]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        return self.assigned(node.target.id, self.generic_visit(node))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        line = node.func.end_lineno
        is_later = line > self.line and name_of(node.func) in self.functions
        self.generic_visit(node)
        return after_mark("line", line, node) if is_later else node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        node.body = self.block(node.body)
        return node

    def inside(self, function: Function) -> list[ast.stmt] | ast.expr:
        parts = list(within(function))
        stored = {part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
        shared = {name for part in parts if isinstance(part, ast.Global | ast.Nonlocal) for name in part.names}
        outer, self.locals = self.locals, stored - shared
        body = self.visit(function.body) if isinstance(function, ast.Lambda) else self.block(function.body)
        self.locals = outer
        return body

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
        frame = ast.withitem(entry(node.name, node), ast.Name(FRAME, ast.Store()))
        node.body = [ast.With([frame], self.inside(node))]
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        if node in self.lambdas:
            self.line = node.body.lineno
            body = after_mark(kind_of(node.body), self.line, self.inside(node))
            node.body = hook("end", body, on=entry(self.lambdas[node], node))
        return node

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        start = mark(kind_of(node), node.lineno)
        if node.value:
            node.value = hook("give", self.visit(node.value), on=ast.Name(FRAME, ast.Load()))
        return [start, node]

    def visit_If(self, node: ast.If | ast.Match) -> list[ast.stmt]:
        return [mark("test", node.lineno), self.generic_visit(node)]

    visit_Match = visit_If

    def visit_While(self, node: ast.While) -> ast.stmt:
        node.test = after_mark("test", node.lineno, self.visit(node.test))
        return self.turns(node)

    def visit_For(self, node: ast.For) -> list[ast.stmt]:
        node.iter = hook("each", node.lineno, self.visit(node.iter))
        return [mark("line", node.lineno), self.turns(node)]

    def visit_AsyncFor(self, node: ast.AsyncFor) -> ast.stmt:
        self.turns(node).body.insert(0, mark("line", node.lineno))
        return node

    def turns(self, node: ast.For | ast.AsyncFor | ast.While) -> ast.stmt:
        outer, self.loop = self.loop, node.lineno
        node.body = [*self.assignments(node), mark("turn", node.lineno), *self.block(node.body)]
        self.loop = outer
        node.orelse = [mark("leave", node.lineno), *self.block(node.orelse)]
        return node

    def visit_Break(self, node: ast.Break) -> list[ast.stmt]:
        return [mark("line", node.lineno), mark("leave", self.loop), node]
