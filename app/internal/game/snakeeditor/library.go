package snakeeditor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/game/mylevels"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/widgets/keys"
)

// library is a screen.Annex: My Levels, and behind them the levels that a new one can start from.
type library struct {
	Workshop
	content *fyne.Container
	// starting shows the levels of pack.
	starting bool
	pack     snake.Pack
}

// Open shows My Levels.
func Open(w Workshop) {
	l := &library{Workshop: w, content: container.NewStack()}
	l.Refresh()
	w.Host.Tell(screen.Visit{Game: w.Game, Annex: l})
}

func (l *library) Content() fyne.CanvasObject { return l.content }
func (*library) Size() fyne.Size              { return fyne.Size{} }
func (*library) Title() text.ID               { return "app.title" }
func (*library) Keys() keys.Table             { return nil }
func (*library) Act(input.Event) bool         { return false }
func (*library) Interrupt(screen.Cause)       {}
func (*library) Close()                       {}

func (l *library) Back() (inner bool) {
	if inner = l.starting; inner {
		l.showOwn()
	}
	return inner
}

func (l *library) Commands() []screen.Command {
	return []screen.Command{
		{Label: text.Get("editor.new-more"), Run: func() { l.showPack(l.pack) }},
		{Label: text.Get("action.editor.paste"), Action: pasteAction, Run: l.paste},
		command("button.close", l.leave),
	}
}

func (l *library) showOwn() {
	l.starting = false
	l.Refresh()
}

func (l *library) showPack(pack snake.Pack) {
	l.starting, l.pack = true, pack
	l.Refresh()
}

func (l *library) Refresh() {
	title, parts := text.ID("editor.library"), l.ownParts
	buttons := ui.Row(gap, ui.NewButton(text.Get("shared.paste"), theme.ContentPasteIcon(), l.paste))
	if l.starting {
		title, parts, buttons = "editor.start-from", l.packParts, ui.Row(gap, ui.NewButton(text.Get("button.back"), nil, l.showOwn))
	} else if !ui.OnPhone() {
		buttons.Add(ui.NewButton(text.Get("button.close"), nil, l.leave))
	}
	head := container.NewBorder(nil, nil, ui.NewText(text.Get(title), ui.Style{Size: 20, Bold: true}), buttons)
	body := container.NewVScroll(ui.Pad(2*inset, 0, ui.Column(gap, parts()...)))
	// The cards come first, so that the ring starts on them.
	l.content.Objects = []fyne.CanvasObject{container.NewBorder(ui.Pad(2*inset+cardMargin, inset, head), nil, nil, nil, body)}
	l.content.Refresh()
	body.Refresh()
}

func (l *library) ownParts() []fyne.CanvasObject {
	cards := newGrid(newCard(text.Get("editor.new-more"), ui.Pad(28, 28, widget.NewIcon(theme.ContentAddIcon())), func() { l.showPack(l.pack) }))
	for _, level := range mylevels.All(l.Host.Records) {
		cards.Objects = append(cards.Objects, newCard(level.Title(), plan(level.Sketch), func() { l.offer(level) }))
	}
	if len(cards.Objects) > 1 {
		return []fyne.CanvasObject{cards}
	}
	return []fyne.CanvasObject{cards, ui.Pad(cardMargin, 0, ui.Paragraph(text.Get("editor.none-yet")))}
}

func (l *library) packParts() []fyne.CanvasObject {
	packs := ui.Flow(gap)
	for pack := range snake.Pack(snake.Packs) {
		chip := ui.NewChip(l.PackName(pack), "", func() { l.showPack(pack) })
		chip.SetOn(pack == l.pack)
		packs.Add(chip)
	}
	var blank snake.Sketch
	blank.Name, blank.Scenery = text.Get("editor.first-name"), 1
	blank.Resize(snake.MaxWidth, snake.MaxHeight)
	cards := newGrid(newCard(text.Get("editor.blank"), plan(blank), func() { l.startFrom(blank) }))
	for number := 1; number <= snake.Levels; number++ {
		sketch := l.pack.Level(number)
		if sketch.Name = l.LevelName(l.pack, number); sketch.Scenery == 0 {
			sketch.Scenery = snake.Scenery(number)
		}
		cards.Objects = append(cards.Objects, newCard(sketch.Name, plan(sketch), func() { l.startFrom(sketch) }))
	}
	return []fyne.CanvasObject{ui.Pad(cardMargin, 0, packs), cards}
}

func (l *library) startFrom(sketch snake.Sketch) {
	l.starting, sketch.Name = false, mylevels.FreeName(l.Host.Records, sketch.Name)
	Edit(l.Workshop, mylevels.Level{Sketch: sketch})
}

// offer asks what to do with a level.
func (l *library) offer(level mylevels.Level) {
	var faults []snake.LevelError
	rows, toMend := ui.Column(0), ""
	if level.Board, faults = level.Sketch.Check(); level.Board != nil {
		rows.Add(l.menuRow("shared.play", "", func() { l.Play(level) }))
	} else {
		toMend = text.Fill("editor.mend-first", text.Values{"Fault": describe(faults[0])})
	}
	rows.Objects = append(rows.Objects,
		l.menuRow("editor.edit", toMend, func() { Edit(l.Workshop, level) }),
		l.menuRow("editor.share-more", "", func() { l.share(level) }),
		l.menuRow("editor.duplicate", "", func() { l.duplicate(level) }),
		l.menuRow("editor.delete-more", "", func() { l.askToDelete(level) }),
	)
	const titleSize, titleRoom = 20, 250
	l.Host.Dialogs.Show(modal.Dialog{Title: ui.Shorten(level.Title(), titleSize, titleRoom), Body: rows, Width: 320, Menu: true})
}

func (l *library) duplicate(level mylevels.Level) {
	level.Key, level.Sketch.Name = "", mylevels.FreeName(l.Host.Records, level.Title())
	mylevels.Keep(l.Host.Records, &level)
	l.Refresh()
}

func (l *library) askToDelete(level mylevels.Level) {
	says := text.Fill("editor.delete-says", text.Values{"Name": level.Title()})
	l.Host.Dialogs.Ask(modal.Question{Title: "editor.delete-title", Says: says, Yes: "editor.delete", Grave: true}, func() {
		mylevels.Remove(l.Host.Records, level)
		l.Refresh()
	})
}
