package viewer

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

// controls is the bar under the game, or beside it on a phone that lies on its side.
type controls struct {
	viewer *Viewer
	leave  func()
	page   *fyne.Container
	bar    *fyne.Container

	play, speed *ui.Button
	// own are the game's commands. A short page leaves their room to the game, and has more, which opens the menu.
	// A single one needs no row, and shows as lone.
	own, lone *fyne.Container
	files     fyne.CanvasObject
	more      *ui.Button
	seekBar   *seekBar
	time      *ui.Text
	// played runs before time, to the millisecond. It is nil but for a screen.Timed.
	played *ui.Readout
	// showsPlaying is what the play button shows.
	showsPlaying bool
}

func newControls(v *Viewer, leave func()) *controls {
	c := &controls{viewer: v, leave: leave, bar: container.NewStack()}
	c.page = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		if size.IsZero() { // as Fyne lays it out before it has its parts
			return
		}
		c.fold(size)
		bar := fyne.NewSize(size.Width, 0)
		if ui.Sideways(size) {
			bar.Width = c.bar.MinSize().Width
		}
		if bar.Height = c.height(bar.Width); ui.Sideways(size) {
			ui.Place(v.show.Content(), 0, 0, size.Width-bar.Width, size.Height)
			ui.Place(c.bar, size.Width-bar.Width, (size.Height-bar.Height)/2, bar.Width, bar.Height)
			return
		}
		ui.Place(v.show.Content(), 0, 0, size.Width, size.Height-bar.Height)
		ui.Place(c.bar, 0, size.Height-bar.Height, size.Width, bar.Height)
	}), v.show.Content(), c.bar)
	c.rebuild()
	return c
}

// fold leaves the game room above the bar.
func (c *controls) fold(page fyne.Size) {
	const roomyPhone, roomyWindow = 700, 340
	below, commands := !ui.Sideways(page), len(c.own.Objects)
	tiny := below && !ui.OnPhone() && !page.IsZero() && page.Height < roomyWindow
	short := tiny || below && ui.OnPhone() && page.Height < roomyPhone
	lone := below && !ui.OnPhone() && commands == 1
	changed := false
	for part, shown := range map[fyne.CanvasObject]bool{
		c.own: commands > 0 && !short && !lone, c.more: commands > 0 && short && !lone, c.lone: lone,
		c.files: c.viewer.folder.Count > 1 && !tiny,
	} {
		changed = changed || part.Visible() != shown
		ui.SetShown(part, shown)
	}
	if changed {
		c.bar.Refresh()
	}
}

func (c *controls) height(width float32) float32 { return ui.HeightAt(c.bar, width) }

func (c *controls) rebuild() {
	v := c.viewer
	c.play, c.showsPlaying = ui.NewButton("", theme.MediaPlayIcon(), func() { v.do(playAction) }), false
	c.speed = ui.NewButton("0.25×", nil, v.nextSpeed)
	c.time = ui.NewText("", ui.Style{Size: 12, Align: fyne.TextAlignTrailing})
	c.seekBar = newSeekBar(func(share float32) { v.seek(time.Duration(float64(v.player.Duration()) * float64(share))) })

	c.files, c.lone = v.folder.row(), container.NewStack()
	c.own, c.more = ui.Flow(4), ui.NewButton("", theme.MoreHorizontalIcon(), func() { v.host.Input.Touch(screen.Menu, input.Pressed) })

	transport := ui.Row(4,
		ui.NewButton("", theme.MediaSkipPreviousIcon(), func() { v.do(stepBack) }), c.play,
		ui.NewButton("", theme.MediaSkipNextIcon(), func() { v.do(stepOn) }),
		container.NewGridWrap(c.speed.MinSize().Max(c.play.MinSize()), c.speed), layout.NewSpacer(), c.lone, c.more,
		ui.Badged(ui.NewButton(text.Get("button.close"), nil, c.leave), keys.East),
	)
	rows := ui.Column(4, c.files, container.NewBorder(nil, nil, nil, c.times(), c.caption()), c.seekBar, transport, c.own)
	for _, command := range v.show.Commands() {
		if c.own.Add(c.buttonFor(command)); len(c.own.Objects) == 1 {
			c.lone.Add(c.buttonFor(command))
		}
	}
	legend := v.host.Keyboard(Keys()).Legend(
		ui.Hint("pad.play", playAction), ui.Hint("pad.seek", backAction, onAction), ui.Hint("shared.speed", slowerAction, fasterAction), screen.ButtonsHint,
	)
	c.bar.Objects = []fyne.CanvasObject{ui.Pad(10, 6, ui.Column(0, rows, legend))}
	c.update()
	c.fold(c.page.Size())
	c.bar.Refresh()
}

func (c *controls) buttonFor(command screen.Command) *ui.Button {
	button := ui.NewButton(command.Label, nil, func() {
		command.Run()
		c.viewer.host.Tell(screen.MenuChanged{})
		c.rebuild()
	})
	button.SetOn(command.Checked)
	return button
}

func (c *controls) times() fyne.CanvasObject {
	timed, ok := c.viewer.show.(screen.Timed)
	if !ok {
		return c.time
	}
	_, whole := timed.Times()
	c.time.SetText("/ " + text.Seconds(whole))
	c.played = ui.NewReadout(text.BareSeconds(whole), ui.Style{Size: 12, Align: fyne.TextAlignTrailing})
	return container.NewCenter(ui.Row(4, c.played, c.time))
}

// caption says who played and when.
func (c *controls) caption() fyne.CanvasObject {
	r := c.viewer.Replay
	words := strings.TrimSpace(r.Player)
	if words == "" {
		words = text.Get("heroes.anonymous")
	}
	if !r.Date.IsZero() {
		words = text.Fill("replay.by-on", text.Values{"Name": words, "Date": text.Date(r.Date)})
	}
	return ui.Unpadded(&widget.Label{Text: words, Truncation: fyne.TextTruncateEllipsis})
}

func (c *controls) update() {
	v := c.viewer
	if c.showsPlaying != v.playing {
		c.showsPlaying = v.playing
		c.play.SetIcon(map[bool]fyne.Resource{false: theme.MediaPlayIcon(), true: theme.MediaPauseIcon()}[v.playing])
	}
	c.speed.SetLabel(strconv.FormatFloat(float64(v.speed)/normal, 'g', -1, 64) + "×")
	if timed, ok := v.show.(screen.Timed); ok {
		played, _ := timed.Times()
		c.played.SetText(text.BareSeconds(played))
	} else {
		c.time.SetText(text.Minutes(v.player.Position()) + " / " + text.Minutes(v.player.Duration()))
	}
	c.seekBar.setShare(float32(float64(v.player.Position()) / float64(max(v.player.Duration(), 1))))
}
