package apptest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/modal"
)

// Tour finds its own way to every page, panel and dialog that menus, buttons and drop-down lists lead to, so that a
// new one needs no entry in any list. It confirms no dialog, so it saves no file and joins no server.
type Tour struct {
	// Start opens a new window. The tour calls it again whenever it cannot find its way back.
	Start func() *App
	// Visit is called at each stop, with the way there.
	Visit func(a *App, way string)

	app *App
	// tried holds each button that was tapped and each list that was gone through, under its place.
	tried map[string][]string
}

// move is one step of a way. It reports whether it could be made.
type move struct {
	name string
	make func(*App) bool
}

// Walk starts from each of some scenes, which lead a new window to a page. They are named in the ways.
func (t *Tour) Walk(test *testing.T, scenes map[string]func(*App)) {
	test.Setenv("HOME", test.TempDir())
	test.Setenv("RECESS_LAN", "off")
	t.tried = map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(scenes)) {
		way := []move{{name, func(a *App) bool { scenes[name](a); return true }}}
		t.restart(way)
		t.explore(way)
		t.restart(way)
		if t.app.phone == nil {
			t.exploreMenus(way)
		} else {
			t.exploreSheet(way)
		}
	}
}

// exploreSheet goes through a phone's sheet, once for each page.
func (t *Tour) exploreSheet(way []move) {
	open := move{"menu", func(a *App) bool {
		a.Touch(theme.MenuIcon().Name())
		return true
	}}
	if t.app.keys.Overlays().Top() == nil && t.first("sheets", t.app.Window.Title()) && t.make(open) {
		delete(t.tried, t.place())
		t.explore(append(slices.Clone(way), open))
	}
}

func (t *Tour) restart(way []move) bool {
	if t.app != nil {
		t.app.Quit()
	}
	t.app = t.Start()
	return !slices.ContainsFunc(way, func(m move) bool { return !t.make(m) })
}

func (t *Tour) make(m move) bool {
	made := m.make(t.app)
	t.app.Pass(50 * time.Millisecond)
	return made
}

func (t *Tour) visit(way []move) {
	var names []string
	for _, m := range way {
		names = append(names, m.name)
	}
	t.Visit(t.app, strings.Join(names, " → "))
}

// place tells one page, panel or dialog from another, by its largest words. A page without a title has none.
func (t *Tour) place() string {
	const smallestTitle = 18
	title := &canvas.Text{}
	for _, p := range t.app.parts() {
		if line, ok := p.CanvasObject.(*canvas.Text); ok && line.TextSize >= smallestTitle && line.TextSize > title.TextSize {
			title = line
		}
	}
	if t.app.keys.Overlays().Top() != nil {
		return "dialog " + wordsOf(title)
	}
	return t.app.Window.Title() + " " + wordsOf(title)
}

// first reports whether something is tried in a place for the first time.
func (t *Tour) first(place, name string) bool {
	const most = 60 // which ends the tour of a place whose buttons keep changing
	if len(t.tried[place]) >= most || slices.Contains(t.tried[place], name) {
		return false
	}
	t.tried[place] = append(t.tried[place], name)
	return true
}

// comeBack returns to the end of a way, by Escape if that will do.
func (t *Tour) comeBack(way []move, place string) bool {
	for t.place() != place && t.app.keys.Overlays().Top() != nil {
		open := len(t.app.keys.Overlays().List())
		if t.app.Press(fyne.KeyEscape); len(t.app.keys.Overlays().List()) >= open {
			break
		}
	}
	return t.place() == place || t.restart(way) && t.place() == place
}

func (t *Tour) exploreMenus(way []move) {
	place := t.place()
	for _, menu := range slices.Clone(t.app.Window.MainMenu().Items) {
		for _, item := range Runnable(menu) {
			if item.IsQuit || item.IsSeparator || !t.first("menu "+menu.Label+t.app.Window.Title(), item.Label) {
				continue
			}
			choose := move{item.Label, func(a *App) bool {
				found := a.itemOrNil(item.Label)
				if found != nil {
					found.Action()
				}
				return found != nil
			}}
			if t.make(choose) {
				t.explore(append(slices.Clone(way), choose))
			}
			if t.app.Window.FullScreen() {
				t.restart(way)
			}
			t.comeBack(way, place)
		}
	}
}

func (a *App) itemOrNil(label string) *fyne.MenuItem {
	for _, menu := range a.Window.MainMenu().Items {
		items := Runnable(menu)
		if i := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label }); i >= 0 {
			return items[i]
		}
	}
	return nil
}

// explore visits the end of a way, and goes on from there by each button that was not tried yet.
func (t *Tour) explore(way []move) {
	const longestWay = 7
	if top := t.app.keys.Overlays().Top(); t.app.phone != nil && top != nil && !is[*fyne.Container](top) {
		t.restart(way[:len(way)-1]) // Fyne's file picker, in the place of the phone's own
		return
	}
	t.visit(way)
	place := t.place()
	if len(way) >= longestWay {
		return
	}
	t.turnPages(way, place)
	for t.comeBack(way, place) {
		labels, _ := t.app.buttons()
		i := slices.IndexFunc(labels, func(label string) bool { return t.first(place, label) })
		if i < 0 {
			return
		}
		tap := move{labels[i], func(a *App) bool {
			_, buttons := a.buttons()
			if button := buttons[labels[i]]; button != nil {
				button.Tapped(&fyne.PointEvent{})
				return true
			}
			return false
		}}
		t.make(tap)
		if further := append(slices.Clone(way), tap); t.place() == place {
			t.visit(further)
		} else {
			t.explore(further)
		}
	}
}

type dropDown interface {
	SelectedIndex() int
	SetSelectedIndex(int)
}

// turnPages goes through each drop-down list, and leaves it as it was.
func (t *Tour) turnPages(way []move, place string) {
	for n, p := range t.app.parts() {
		list, ok := p.CanvasObject.(dropDown)
		if !ok || !t.first(place, fmt.Sprint("list ", n)) {
			continue
		}
		was := list.SelectedIndex()
		for i := 0; ; i++ {
			turn := move{fmt.Sprint("choice ", i+1), func(*App) bool {
				list.SetSelectedIndex(i)
				return list.SelectedIndex() == i
			}}
			if !t.make(turn) {
				break
			}
			t.visit(append(slices.Clone(way), turn))
		}
		list.SetSelectedIndex(was)
	}
}

// buttons finds what the tour may tap, each by its first words or its icon.
func (a *App) buttons() (labels []string, buttons map[string]fyne.Tappable) {
	buttons = map[string]fyne.Tappable{}
	var targets []fyne.Tappable
	words, icons := map[fyne.Tappable]string{}, map[fyne.Tappable]string{}
	for _, p := range a.parts() {
		_, isList := p.target.(dropDown)
		button, _ := p.target.(*modal.Button)
		if p.target == nil || p.inList || isList || button != nil && button.Importance == widget.HighImportance {
			continue
		}
		if line, ok := p.CanvasObject.(*canvas.Text); ok {
			words[p.target] = cmp.Or(words[p.target], wordsOf(line))
		} else if icon, ok := p.CanvasObject.(*widget.Icon); ok && icon.Resource != nil {
			icons[p.target] = icon.Resource.Name()
		}
		if !slices.Contains(targets, p.target) {
			targets = append(targets, p.target)
		}
	}
	for _, target := range targets {
		if label := cmp.Or(words[target], icons[target]); label != "" && !slices.Contains(unhelpful, label) {
			labels, buttons[label] = append(labels, label), target
		}
	}
	return labels, buttons
}

// unhelpful are a phone's buttons that would lead the tour through everything once more.
var unhelpful = []string{
	"English", "简体中文", "跟随系统", theme.MenuIcon().Name(), theme.CancelIcon().Name(), theme.NavigateBackIcon().Name(),
}
