package style

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"blockfall/internal/record/mode"
)

const root = "../../.."

// source is a parsed Go file.
type source struct {
	*ast.File
	files *token.FileSet
	path  string // from the root, with slashes
}

func (s source) isTest() bool { return strings.HasSuffix(s.path, "_test.go") }

func sources(t *testing.T) (all []source) {
	t.Helper()
	files := token.NewFileSet()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		all = append(all, source{File: file, files: files, path: strings.TrimPrefix(filepath.ToSlash(path), root+"/")})
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatal("the source cannot be read:", err)
	}
	return all
}

func TestNoPackageOutgrowsOneReading(t *testing.T) {
	const mostLines = 2800
	lines := map[string]int{}
	for _, s := range sources(t) {
		if !s.isTest() {
			lines[filepath.Dir(s.path)] += s.files.File(s.Pos()).LineCount()
		}
	}
	for dir, count := range lines {
		if count > mostLines {
			t.Errorf("%s has %d lines, and may have %d: split it", dir, count, mostLines)
		}
	}
}

// A header may name a value for its condition, and do nothing else.
func TestNoIfOrSwitchHeaderDoesWorkOnTheSide(t *testing.T) {
	for _, s := range sources(t) {
		for node := range ast.Preorder(s.File) {
			var first ast.Stmt
			switch n := node.(type) {
			case *ast.IfStmt:
				first = n.Init
			case *ast.SwitchStmt:
				first = n.Init
			case *ast.TypeSwitchStmt:
				first = n.Init
			}
			if assign, ok := first.(*ast.AssignStmt); first != nil && (!ok || assign.Tok != token.DEFINE) {
				t.Errorf("%s: give this statement its own line", s.files.Position(first.Pos()))
			}
		}
	}
}

// compared returns what a file compares: both sides of each == and !=, and each case of a switch.
func compared(s source) (all []ast.Expr) {
	for node := range ast.Preorder(s.File) {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			if n.Op == token.EQL || n.Op == token.NEQ {
				all = append(all, n.X, n.Y)
			}
		case *ast.CaseClause:
			all = append(all, n.List...)
		}
	}
	return all
}

func namesAMode(e ast.Expr) bool {
	switch n := e.(type) {
	case *ast.CallExpr:
		return namesAMode(n.Fun)
	case *ast.SelectorExpr:
		if pkg, ok := n.X.(*ast.Ident); ok {
			return pkg.Name == "mode" && slices.Contains(mode.Names(), strings.ToLower(n.Sel.Name))
		}
		return namesAMode(n.X)
	default:
		return false
	}
}

func TestNothingOutsideModeAsksWhichModeThisIs(t *testing.T) {
	for _, s := range sources(t) {
		for _, e := range compared(s) {
			if !s.isTest() && namesAMode(e) {
				t.Errorf("%s: read a field of mode.Spec instead", s.files.Position(e.Pos()))
			}
		}
	}
}
