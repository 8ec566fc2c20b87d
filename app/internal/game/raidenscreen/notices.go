package raidenscreen

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/raiden"
	"recess/widgets/look"
)

const (
	titleSteps      = 2 * raiden.StepsPerSecond // for which a mission's name shows
	endingPageSteps = 5*raiden.StepsPerSecond + raiden.StepsPerSecond/3
	// lowCardTop keeps a tall card off the readouts of a low window.
	lowCardTop = 64
)

var tallyNames = [...]text.ID{
	raiden.BossTally: "raiden.tally.boss", raiden.MedalTally: "raiden.tally.medals",
	raiden.BombTally: "raiden.tally.bombs", raiden.FlawlessTally: "shared.no-life-lost", raiden.SpeedTally: "raiden.tally.speed",
}

var endingPages = [...]struct{ title, first, second text.ID }{
	{"raiden.ending.fallen", "raiden.ending.fallen-1", "raiden.ending.fallen-2"},
	{"raiden.ending.home", "raiden.ending.home-1", "raiden.ending.home-2"},
	{"raiden.ending.again", "raiden.ending.again-1", "raiden.ending.again-2"},
}

// notices are the words over the field: a mission's name, the warning of its boss, the tally and the ending.
// They follow from the game's state alone. Those that may meet enemy fire are one small line, high up.
type notices struct {
	game  *raiden.Game
	layer *fyne.Container
	shown notice
}

// notice is all that decides what the words are. Its zero value is none.
type notice struct {
	phase   raiden.Phase
	mission int
	// page is the lines counted of a tally, or the page of the ending.
	page int
	// brief is the one line that names a set piece or a mid-boss, or tells of a retreat.
	brief text.ID
	look  look.Look
}

func newNotices(game *raiden.Game) *notices {
	n := &notices{game: game}
	n.layer = container.New(ui.Arrange(n.place))
	return n
}

// place shows the first of a notice's forms that fits under the readouts, or else the last.
func (n *notices) place(forms []fyne.CanvasObject, size fyne.Size) {
	height, placed := float32(0.38), false
	if n.shown.brief != "" {
		height = 0.27
	}
	for i, card := range forms {
		own := card.MinSize()
		if placed || i < len(forms)-1 && lowCardTop+own.Height > size.Height {
			card.Hide()
			continue
		}
		card.Show()
		ui.Place(card, (size.Width-own.Width)/2, max(size.Height*height-own.Height/2, min(lowCardTop, size.Height-own.Height)), own.Width, own.Height)
		placed = true
	}
}

func (n *notices) due() notice {
	s := n.game.Status()
	due := notice{phase: s.Phase, mission: s.Mission, look: look.Current()}
	boss, _ := n.game.Boss()
	switch route := n.game.Route(); {
	case s.Phase == raiden.Alarm && s.MidBoss:
		due.brief = bossNames[boss.Kind]
	case s.Phase == raiden.BossLeaving:
		due.brief = "raiden.boss-escapes"
	case s.Phase == raiden.Waves && route.Scene == raiden.SetPiece && route.SceneSteps < titleSteps:
		due.brief = setPieceNames[(s.Mission-1)%raiden.Missions]
	case s.Phase == raiden.Waves && s.PhaseSteps < titleSteps, s.Phase == raiden.Alarm:
	case s.Phase == raiden.Tallying:
		for range n.game.Tally() {
			due.page++
		}
	case s.Phase == raiden.Ending:
		due.page = min(s.PhaseSteps/endingPageSteps, len(endingPages)-1)
	default:
		return notice{}
	}
	return due
}

func (n *notices) update() {
	due := n.due()
	if due == n.shown {
		return
	}
	n.shown, n.layer.Objects = due, nil
	if due != (notice{}) {
		n.layer.Add(n.card(inFull))
	}
	if due.phase == raiden.Tallying {
		n.layer.Add(n.card(inShort))
	}
	n.layer.Refresh()
}

// detail is how much of a tally shows: all its lines, or only their sum.
type detail bool

const inFull, inShort detail = true, false

func (n *notices) card(d detail) fyne.CanvasObject {
	index, accent := (n.shown.mission-1)%raiden.Missions, look.Yellow
	mission := text.Values{"Mission": text.Number(n.shown.mission)}
	var lines []fyne.CanvasObject
	boss, _ := n.game.Boss()
	attack := n.game.Status().Course == raiden.ScoreAttack
	switch phase := n.shown.phase; {
	case n.shown.brief != "":
		if phase == raiden.Alarm {
			accent = look.Red
		}
		lines = append(lines, n.line(text.Get(n.shown.brief), 17, look.White))
	case phase == raiden.Waves && attack:
		lines = append(lines, n.line(text.Get("raiden.attack"), 28, accent), n.line(text.Get("raiden.attack-note"), 14, look.White))
	case phase == raiden.Waves:
		lines = append(lines, n.line(text.Fill("raiden.mission-title", mission), 14, accent), n.line(text.Get(missionNames[index]), 28, look.White))
	case phase == raiden.Alarm:
		accent = look.Red
		lines = append(lines, n.line(text.Get("raiden.warning"), 32, accent), n.line(text.Get(bossNames[boss.Kind]), 19, look.White))
	case phase == raiden.Tallying && attack:
		lines = append(lines, n.line(text.Get("raiden.course-cleared"), 22, accent), n.tally(d))
	case phase == raiden.Tallying:
		lines = append(lines, n.line(text.Fill("raiden.mission-cleared", mission), 22, accent), n.tally(d))
	default:
		page := endingPages[n.shown.page]
		lines = append(lines, n.line(text.Get(page.title), 22, accent),
			n.line(text.Get(page.first), 14, look.White), n.line(text.Get(page.second), 14, look.White))
	}
	glass := look.Ink
	glass.A = 0xc0
	sheet := &canvas.Rectangle{FillColor: n.shown.look.Colour(glass), StrokeColor: n.ink(accent), StrokeWidth: 1.5, CornerRadius: 6}
	return container.NewStack(sheet, ui.Pad(22, 10, ui.Column(2, lines...)))
}

// tally has all its rows from the start, so that the card keeps its size as they are filled in.
func (n *notices) tally(d detail) fyne.CanvasObject {
	var counts, points [len(tallyNames)]string
	total := 0
	for line := range n.game.Tally() {
		points[line.Kind], total = text.Number(line.Points), total+line.Points
		if line.Kind != raiden.BossTally && line.Kind != raiden.FlawlessTally {
			counts[line.Kind] = text.Fill("raiden.tally.times", text.Values{"Count": text.Number(line.Count)})
		}
	}
	table := ui.Table{Columns: 3, ColumnGap: 10, RowGap: 2}.Of()
	addRow := func(name text.ID, count, points string, c color.NRGBA) {
		label, times, figure := n.line(text.Get(name), 15, c), n.line(count, 15, look.Mist), n.line(points, 15, c)
		label.Alignment, times.Alignment, figure.Alignment = fyne.TextAlignLeading, fyne.TextAlignLeading, fyne.TextAlignTrailing
		table.Objects = append(table.Objects, label,
			container.NewGridWrap(fyne.NewSize(40, 21), times), container.NewGridWrap(fyne.NewSize(66, 21), figure))
	}
	addTotal := func() { addRow("raiden.tally.total", "", text.Number(total), look.Yellow) }
	if d == inShort {
		addTotal()
		return table
	}
	for _, kind := range n.game.TallyKinds() {
		addRow(tallyNames[kind], counts[kind], points[kind], look.White)
	}
	addTotal()
	for player, name := range playerNames {
		if n.game.Players() > 1 {
			addRow(name, "", text.Number(n.game.Fighter(player).Score), look.Mist)
		}
	}
	return table
}

func (n *notices) line(words string, size float32, c color.NRGBA) *canvas.Text {
	line := &canvas.Text{Text: ui.OnBaseline(words), TextSize: size, Color: n.ink(c), Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}}
	look.ChooseFont(line)
	return line
}

func (n *notices) ink(c color.NRGBA) color.NRGBA { return n.shown.look.Either(c, look.White) }
