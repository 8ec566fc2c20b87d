package minesscreen

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
)

// rangeSetting is kept for each level, since their 3BV are far apart. Its zero value is none chosen yet.
func rangeSetting(level mines.Level) prefs.Setting[bbbvRange] {
	return prefs.Setting[bbbvRange]{Key: fmt.Sprintf("mines.range-%dx%d-%d", level.Columns, level.Rows, level.Mines)}
}

// usualRange holds nine in ten of a sample of the level's boards.
func usualRange(level mines.Level) bbbvRange {
	const sampleCells = 100_000
	sample := make([]int, min(max(sampleCells/(level.Columns*level.Rows), 2), 200))
	for i := range sample {
		layout, _ := mines.Scatter(level, mines.Opening, mines.Opening.BestStart(level), uint64(i)) // the level is a variant's
		sample[i] = bbbvOf(layout)
	}
	slices.Sort(sample)
	return bbbvRange{Least: sample[len(sample)/20], Most: sample[len(sample)-1-len(sample)/20]}
}

func (s *minesScreen) practiceCommand() screen.Command {
	if s.practising {
		return screen.Command{Label: text.Get("practice.stop"), Run: func() { s.chooseVariant(s.variant) }}
	}
	return screen.Command{Label: text.Get("practice.item"), Run: s.askRange}
}

func (s *minesScreen) askRange() {
	level, stack := s.variant.Level, s.host.Dialogs
	usual, setting := usualRange(level), rangeSetting(level)
	setting.Default = usual
	before := setting.Get(s.host.Settings)

	var cells []fyne.CanvasObject
	least, most := newNumberField(stack, &cells, "practice.least", before.Least), newNumberField(stack, &cells, "practice.most", before.Most)
	read := func() (r bbbvRange, wrong *modal.Entry) {
		var leastOK, mostOK bool
		r.Least, leastOK = least.check(1, safeCells(level))
		if r.Most, mostOK = most.check(min(max(r.Least, 1), safeCells(level)), safeCells(level)); !mostOK {
			wrong = most.entry
		}
		if !leastOK {
			wrong = least.entry
		}
		return r, wrong
	}
	least.entry.OnChanged, most.entry.OnChanged = func(string) { read() }, func(string) { read() }
	read()

	stack.Show(modal.Dialog{
		Title: text.Get("practice.title"), Width: 360, Focus: least.entry, Confirm: "shared.start", Dismiss: "button.cancel",
		Body: ui.Column(10,
			ui.Paragraph(text.Fill("practice.says", text.Values{"Least": text.Number(usual.Least), "Most": text.Number(usual.Most)})),
			ui.Table{Columns: 3, Wide: 2, ColumnGap: 10, RowGap: 8}.Of(cells...),
		),
		OnConfirm: func() bool {
			r, wrong := read()
			if wrong != nil {
				stack.Focus(wrong)
				return false
			}
			setting.Set(s.host.Settings, r)
			stack.AfterClosing(s.practise)
			return true
		},
	})
}

// practise deals a board within the range that was chosen for the level.
func (s *minesScreen) practise() {
	v, seed := s.variant, s.host.Seeds.Next()
	wanted := rangeSetting(v.Level).Get(s.host.Settings)
	var (
		layout mines.Layout
		bbbv   int
		err    error
	)
	s.host.Dialogs.Work(modal.Work{
		Title: text.Get("practice.title"), Says: text.Get("practice.looking"),
		Run: func(ctx context.Context) {
			if v.rule == mines.NoGuess {
				layout, bbbv, err = wanted.searchNoGuess(ctx, v, seed)
			} else {
				layout, bbbv = wanted.search(ctx, v.Level, seed)
			}
		},
		Done: func(cancelled bool) {
			switch {
			case cancelled:
			case err != nil:
				s.explainNoBoard(err)
			case wanted.distance(bbbv) > 0:
				s.host.Dialogs.Notice(text.Get("practice.title"), text.Fill("practice.none", text.Values{"BBBV": text.Number(bbbv)}))
			default:
				s.request(purposeful{knownBoard{layout}, purpose{practising: true}}, screen.PracticeSlot)
			}
		},
	})
}
