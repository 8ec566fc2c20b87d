package app

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/storage"
)

// tour opens everything that the menus of each page lead to, and returns every line of text that showed.
func tour(t *testing.T, locale string) (lines []string) {
	if runtime.GOOS != "linux" {
		t.Skip("the system's language comes from the environment only on Linux")
	}
	t.Setenv("LC_ALL", locale)
	t.Setenv("LANGUAGE", "")
	t.Setenv("HOME", t.TempDir())
	t.Setenv("RECESS_LAN", "off")
	dir := t.TempDir()
	store := storage.Open(dir)
	settings.Language.Set(store, text.SystemLanguage)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	a := apptest.StartIn(t, dir, games()...)
	look := func() {
		a.Pass(50 * time.Millisecond)
		lines = append(append(lines, a.Texts()...), a.Window.Title())
	}
	for _, page := range []fyne.KeyName{fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8} {
		a.Press(page)
		for _, menu := range slices.Clone(a.Window.MainMenu().Items) {
			lines = append(lines, menu.Label)
			for _, item := range apptest.Runnable(menu) {
				if lines = append(lines, item.Label); item.IsQuit {
					continue
				}
				item.Action()
				look()
				for range 8 { // through the pages of a dialog
					if a.Window.Canvas().Focused() != nil {
						a.Press(fyne.KeyRight)
						look()
					}
				}
				a.Press(fyne.KeyEscape, page)
				look()
			}
		}
	}
	slices.Sort(lines)
	return slices.DeleteFunc(slices.Compact(lines), func(line string) bool { return strings.HasPrefix(line, "/") })
}

var (
	rawID       = regexp.MustCompile(`^[a-z]+(\.[a-z0-9-]+)+$|<no value>|{{`)
	extension   = regexp.MustCompile(`\B\.[a-z]+`)
	englishWord = regexp.MustCompile(`[A-Za-z][a-z]{2,}`)
	// untranslated words are the same in Chinese.
	untranslated = []string{"Recess", "Fyne", "Ctrl", "Shift", "Esc", "Tab", "Home", "End", "Delete", "recess", "cli", "serve", "board", "txt", "csv", "backup", "history", "Llamasweeper", "Tatham"}
)

func TestEnglishLocaleShowsNoIDsAndNoChinese(t *testing.T) {
	lines := tour(t, "en_GB.UTF-8")
	for _, line := range lines {
		if rawID.MatchString(line) || strings.ContainsFunc(line, func(r rune) bool { return r >= '一' && r <= '龥' }) {
			t.Errorf("%q shows", line)
		}
	}
	if !slices.Contains(lines, "Cursor up") || !slices.Contains(lines, "One step back") {
		t.Error("the tour did not reach the pages of keys")
	}
}

func TestChineseLocaleShowsNoEnglish(t *testing.T) {
	lines := tour(t, "zh_CN.UTF-8")
	for _, line := range lines {
		foreign := slices.DeleteFunc(englishWord.FindAllString(extension.ReplaceAllString(line, ""), -1), func(word string) bool { return slices.Contains(untranslated, word) })
		if rawID.MatchString(line) || len(foreign) > 0 {
			t.Errorf("%q shows", line)
		}
	}
	if !slices.Contains(lines, "光标上移") {
		t.Error("the tour did not reach the pages of keys")
	}
}

func TestLanguageChangesAtOnceAlsoInMidGame(t *testing.T) {
	for i, game := range games() {
		a := apptest.Start(t, slices.Concat(games()[i:], games()[:i])...)
		a.Press(fyne.KeyReturn)
		a.Pass(time.Second)
		a.Choose("Settings…")
		a.Window.Canvas().FocusNext()
		a.Press(fyne.KeyRight, fyne.KeyEscape)
		a.Expect("已暂停")
		if shown := strings.Join(append(a.Texts(), a.Window.MainMenu().Items[0].Label), " "); regexp.MustCompile(`SCORE|Game|Mission`).MatchString(shown) {
			t.Errorf("%s still shows %q", game.ID, shown)
		}
	}
}

func TestNoTwoStandardKeysClash(t *testing.T) {
	for _, game := range games() {
		for _, set := range game.KeySets() {
			table := append(screen.SharedKeys(len(games())), set.Keys...)
			for _, binding := range table {
				for _, key := range binding.Keys {
					if first, _ := table.Action(key); first != binding.Action {
						t.Errorf("%v is bound to both %s and %s", key, first, binding.Action)
					}
				}
			}
		}
	}
}
