"""Python 3.14 puts off evaluating annotations. Judges run earlier versions, where an undefined name in one fails."""

import ast


def evaluate_annotations(tree: ast.Module) -> ast.Module:
    futures = (node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__")
    is_deferred = any(alias.name == "annotations" for node in futures for alias in node.names)
    return tree if is_deferred else Evaluator().visit(tree)


def evaluation(annotation: ast.expr) -> ast.stmt:
    # In a tuple, since it may be starred.
    statement = ast.Expr(ast.Tuple([annotation], ast.Load()))
    return ast.fix_missing_locations(ast.copy_location(statement, annotation))


class Evaluator(ast.NodeTransformer):
    scope: ast.AST | None = None

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        # An expression holds no annotation, and may be too deep to walk.
        return node if isinstance(node, ast.expr) else super().visit(node)

    def visit_ClassDef(self, node: ast.stmt) -> ast.stmt:
        outer, self.scope = self.scope, node
        self.generic_visit(node)
        self.scope = outer
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> list[ast.stmt]:
        self.visit_ClassDef(node)
        annotations = [part.annotation for part in ast.walk(node.args) if isinstance(part, ast.arg)] + [node.returns]
        # Type parameters have no value outside their function.
        return [node] if node.type_params else [*map(evaluation, filter(None, annotations)), node]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        is_local = isinstance(self.scope, ast.FunctionDef | ast.AsyncFunctionDef)
        return [node] if is_local else [node, evaluation(node.annotation)]
