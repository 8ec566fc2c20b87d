package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// messages reads every catalogue of a language.
func messages(t *testing.T, language string) map[string]*i18n.Message {
	t.Helper()
	paths, err := fs.Glob(catalogues, "catalogues/*."+language+".toml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no catalogues for %s: %v", language, err)
	}
	all := map[string]*i18n.Message{}
	for _, path := range paths {
		data, err := catalogues.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatal(err)
		}
		for _, message := range file.Messages {
			if all[message.ID] != nil {
				t.Errorf("%s has %q a second time", path, message.ID)
			}
			all[message.ID] = message
		}
	}
	return all
}

var idShape = regexp.MustCompile(`^[a-z]+(\.[a-z0-9-]+)+$`)

// idsInSource finds the strings in the app that have an ID's shape, but for the names of settings and actions.
func idsInSource(t *testing.T) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if literal, ok := node.(*ast.BasicLit); ok {
				if value, _ := strconv.Unquote(literal.Value); idShape.MatchString(value) {
					found[value] = path
				}
			}
			return !namesSomethingElse(node)
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func namesSomethingElse(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.KeyValueExpr:
		key, ok := n.Key.(*ast.Ident)
		return ok && key.Name == "Key"
	case *ast.ValueSpec:
		return isAction(n.Type)
	case *ast.CompositeLit:
		return isAction(n.Type)
	case *ast.CallExpr:
		return isAction(n.Fun)
	default:
		return false
	}
}

func isAction(typ ast.Expr) bool {
	if list, ok := typ.(*ast.ArrayType); ok {
		return isAction(list.Elt)
	}
	name, ok := typ.(*ast.SelectorExpr)
	return ok && name.Sel.Name == "Action"
}

func TestEnglishHasExactlyTheMessagesThatTheAppUses(t *testing.T) {
	english, used := messages(t, "en"), idsInSource(t)
	for _, id := range slices.Sorted(maps.Keys(used)) {
		if english[id] == nil {
			t.Errorf("%s uses %q, which no catalogue has", used[id], id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(english)) {
		if used[id] == "" && !strings.HasPrefix(id, "action.") { // the app's tests hold these against the key tables
			t.Errorf("nothing uses %q", id)
		}
	}
}

var gap = regexp.MustCompile(`{{\.\w+}}`)

func gapsOf(message *i18n.Message) []string {
	return slices.Compact(slices.Sorted(slices.Values(gap.FindAllString(message.Other, -1))))
}

func TestChineseHasEveryMessageWithTheSameGaps(t *testing.T) {
	english, chinese := messages(t, string(English)), messages(t, string(Chinese))
	for id, original := range english {
		if translated := chinese[id]; translated == nil {
			t.Errorf("%q is not translated", id)
		} else if !slices.Equal(gapsOf(translated), gapsOf(original)) {
			t.Errorf("%q has the gaps %v in Chinese, and %v in English", id, gapsOf(translated), gapsOf(original))
		}
	}
	for id := range chinese {
		if english[id] == nil {
			t.Errorf("%q is only in Chinese", id)
		}
	}
}

func TestFilling(t *testing.T) {
	SetLanguage(English)
	for got, want := range map[string]string{
		Count("unit.points", 1):                             "1 point",
		Count("unit.points", 0):                             "0 points",
		Seconds(1001 * time.Millisecond):                    "1.001 s",
		Minutes(61*time.Minute + 5*time.Second):             "61:05",
		Fill("app.title", Values{"Game": "{{.Game}} <b>&"}): "{{.Game}} <b>& – Recess",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
