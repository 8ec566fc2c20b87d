// Package heroes records results, asks for the player's name and shows the Heroes Lists.
package heroes

import (
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/replay"
	"recess/storage"
)

// maxName is the longest name, in Unicode code points.
const maxName = 40

var lastName = prefs.Setting[string]{Key: "heroes.name"}

// Store is where results and the last name are kept.
type Store interface {
	prefs.Store
	AddResult(storage.List, storage.Result) (storage.ResultID, int)
	Rename(storage.ResultID, string)
	Heroes(storage.List) []storage.Result
	Boards(game string) []string
	ResetHeroes(storage.List)
}

// List is one Heroes List, with the name of its level or mode.
type List struct {
	Key   storage.List
	Title string
}

// Keeper keeps the Heroes Lists of all games.
type Keeper struct {
	store   Store
	dialogs *modal.Stack
	ranked  bool
	watch   func(storage.Result)
	// latest is marked in the lists.
	latest storage.ResultID
}

// NewKeeper makes a keeper. Unless ranked, it shows the lists but adds nothing to them.
func NewKeeper(store Store, stack *modal.Stack, ranked bool, watch func(storage.Result)) *Keeper {
	return &Keeper{store: store, dialogs: stack, ranked: ranked, watch: watch}
}

// Standing is where a result came. Its zero value is a result that was not ranked.
type Standing struct {
	id   storage.ResultID
	list List
	rank int
}

// String says the rank.
func (s Standing) String() string {
	if s.rank == 0 {
		return text.Get("heroes.unranked")
	}
	return text.Fill("heroes.rank", text.Values{"Rank": text.Number(s.rank)})
}

// Recorder is a game's recorder.
type Recorder interface {
	Replay(player string, date time.Time) *replay.Replay
}

// Replay returns a recorder's game so far, under the last name used.
func (k *Keeper) Replay(recorder Recorder, date time.Time) *replay.Replay {
	return recorder.Replay(lastName.Get(k.store), date)
}

// Record stores a finished game at once, under the last name used, so that nothing that follows can lose it.
func (k *Keeper) Record(list List, result storage.Result, recorder Recorder) Standing {
	result.Name, result.Unranked = lastName.Get(k.store), result.Unranked || !k.ranked
	if recorder != nil {
		result.Replay, _ = k.Replay(recorder, result.When).Encode() // the result counts even if its replay is past the limits
	}
	id, rank := k.store.AddResult(list.Key, result)
	k.latest = id
	return Standing{id: id, list: list, rank: rank}
}

// Best returns the first result of a list, if it has any.
func (k *Keeper) Best(list storage.List) (storage.Result, bool) {
	if heroes := k.store.Heroes(list); len(heroes) > 0 {
		return heroes[0], true
	}
	return storage.Result{}, false
}

// Played returns the lists of a game that have results.
func (k *Keeper) Played(game string) []string { return k.store.Boards(game) }

// AskName asks who made a result, if it made the list. feat says what the result was.
func (k *Keeper) AskName(s Standing, feat string) {
	if s.rank == 0 || s.rank > storage.ListLength {
		return
	}
	name := k.dialogs.NewEntry(lastName.Get(k.store))
	name.PlaceHolder = text.Get("heroes.anonymous")
	problem := ui.NewText("", ui.Style{Size: 12, Colour: theme.ColorNameError, Bold: true})
	fits := func() bool { return utf8.RuneCountInString(name.Text) <= maxName }
	name.OnChanged = func(string) {
		problem.SetText("")
		if !fits() {
			problem.SetText(text.Count("heroes.name-too-long", maxName))
		}
	}
	title := text.ID("heroes.made-the-list")
	if s.rank == 1 {
		title = "heroes.new-best"
	}
	k.dialogs.Show(modal.Dialog{
		Title: text.Get(title),
		Body: ui.Column(4,
			ui.NewText(feat, ui.Style{Size: 24, Bold: true, Align: fyne.TextAlignCenter}),
			ui.NewText(text.Fill("heroes.rank-on", text.Values{"Rank": text.Number(s.rank), "Board": s.list.Title}),
				ui.Style{Size: 13, Colour: ui.Muted, Align: fyne.TextAlignCenter}),
			ui.NewText(text.Get("heroes.your-name"), ui.Style{}), name, problem,
		),
		Width: 320, Focus: name, Confirm: "button.save", Dismiss: "button.close",
		OnConfirm: func() bool {
			if fits() {
				k.store.Rename(s.id, name.Text)
				lastName.Set(k.store, name.Text)
			}
			return fits()
		},
	})
}
