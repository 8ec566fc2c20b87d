package heroes

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/storage"
)

// maxName is the longest name, in Unicode code points.
const maxName = 40

var lastName = prefs.Setting[string]{Key: "heroes.name"}

// Standing is where a result came, which the store says a moment after it is recorded.
// Its zero value is a result that was not ranked.
type Standing struct{ placing *placing }

type placing struct {
	place
	list List
	name string
	// feat says what the result was.
	feat  string
	known bool
	// waiting are the calls for when it is known, and renamed shows a new name on the latest NameButton.
	waiting []func()
	renamed func()
}

type place struct {
	id   storage.ResultID
	rank int
}

func (p *placing) settle() {
	p.known = true
	for _, call := range p.waiting {
		call()
	}
	p.waiting = nil
}

// WhenKnown makes a call once the rank is known, which may be at once.
func (s Standing) WhenKnown(call func()) {
	if s.placing == nil || s.placing.known {
		call()
	} else {
		s.placing.waiting = append(s.placing.waiting, call)
	}
}

// Rank is from 1, or 0 if there is none, or none yet.
func (s Standing) Rank() int {
	if s.placing == nil || !s.placing.known {
		return 0
	}
	return s.placing.rank
}

// MadeTheList reports whether the result is known to be among the heroes.
func (s Standing) MadeTheList() bool { return s.Rank() > 0 && s.Rank() <= storage.ListLength }

// String says the rank.
func (s Standing) String() string {
	switch {
	case s.placing == nil:
		return text.Get("heroes.unranked")
	case !s.placing.known:
		return text.Fill("heroes.rank", text.Values{"Rank": "…"})
	default:
		return text.Fill("heroes.rank", text.Values{"Rank": text.Number(s.Rank())})
	}
}

func shownName(name string) string {
	if strings.TrimSpace(name) == "" {
		return text.Get("heroes.anonymous")
	}
	return name
}

// AskName asks who made a result that made the list, unless the player has given a name before. feat says what the result was.
func (k *Keeper) AskName(s Standing, feat string) {
	s.WhenKnown(func() {
		if !s.MadeTheList() {
			return
		}
		s.placing.feat = feat
		if _, named := k.store.Setting(lastName.Key); !named {
			k.askName(s.placing)
		}
	})
}

// NameButton shows under which name a result made the list, and lets the player change it. For any other result it is hidden.
func (k *Keeper) NameButton(s Standing) fyne.CanvasObject {
	const labelSize, widestLabel = 13, 110
	button := ui.NewButton(" ", theme.DocumentCreateIcon(), func() { k.askName(s.placing) })
	button.Hide()
	s.WhenKnown(func() {
		if s.MadeTheList() {
			s.placing.renamed = func() { button.SetLabel(ui.Shorten(shownName(s.placing.name), labelSize, widestLabel)) }
			s.placing.renamed()
			button.Show()
		}
	})
	return button
}

func (k *Keeper) askName(p *placing) {
	name := k.dialogs.NewEntry(lastName.Get(k.store))
	name.PlaceHolder = text.Get("heroes.anonymous")
	problem := ui.NewText("", ui.Style{Size: 12, Colour: theme.ColorNameError, Bold: true})
	fits := func() bool { return utf8.RuneCountInString(name.Text) <= maxName }
	name.OnChanged = func(typed string) {
		if typed == " " { // a key for firing that is still held
			name.SetText("")
		}
		problem.SetText("")
		if !fits() {
			problem.SetText(text.Count("heroes.name-too-long", maxName))
		}
	}
	title := text.ID("heroes.made-the-list")
	if p.rank == 1 {
		title = "heroes.new-best"
	}
	k.dialogs.Show(modal.Dialog{
		Title: text.Get(title),
		Body: ui.Column(4,
			ui.NewText(p.feat, ui.Style{Size: 24, Bold: true, Align: fyne.TextAlignCenter}),
			ui.NewText(text.Fill("heroes.rank-on", text.Values{"Rank": text.Number(p.rank), "Board": p.list.Title}),
				ui.Style{Size: 13, Colour: ui.Muted, Align: fyne.TextAlignCenter}),
			ui.NewText(text.Get("heroes.your-name"), ui.Style{}), name, problem,
		),
		Width: 320, Focus: name, Confirm: "button.save", Dismiss: "button.close",
		OnConfirm: func() bool {
			if fits() {
				k.rename(p, name.Text)
			}
			return fits()
		},
	})
}

func (k *Keeper) rename(p *placing, name string) {
	id := p.id
	k.store.Write(func(disk *storage.Store) { disk.Rename(id, name) })
	k.Reload()
	lastName.Set(k.store, name)
	if p.name = name; p.renamed != nil {
		p.renamed()
	}
}
