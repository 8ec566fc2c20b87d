package snakefield

import (
	"image/color"
	"math"
	"strconv"

	"recess/games/snake"
	"recess/widgets/look"
)

// portalMarks tells the pairs of portals apart twice over: by a hue, and by a rune.
var portalMarks = [snake.PortalPairs]struct {
	hue  color.NRGBA
	mark string
}{
	{look.RGB(0x35d8f0), "ring"},
	{look.RGB(0xffa53a), "triangle"},
	{look.RGB(0xff78d2), "square"},
	{look.RGB(0x9cf04a), "star"},
	{look.RGB(0xfff08a), "moon"},
	{look.RGB(0xb096ff), "bolt"},
	{look.RGB(0xff6f61), "hourglass"},
	{look.RGB(0xe8f0ff), "pair"},
}

const (
	// A portal's arms go round once in spinTicks, and a gate rises or sinks in gateTicks.
	spinTicks, gateTicks = 128, 5
	// spinSteps is how many poses a quarter turn has, after which the arms look the same again.
	spinSteps = angleSteps / 4
)

// fixtureArt is that of portals and gates.
type fixtureArt struct {
	portals    [snake.PortalPairs]struct{ arms, well, mark *figure }
	open, shut *figure
	// A dial shows the beats that are left, from one. That of a shut gate has a face under it.
	openDials, shutDials [snake.GateBeats]*figure
	face                 *figure
}

func newFixtureArt(cell float64, l look.Look) *fixtureArt {
	load := func(name string, ink color.NRGBA) *figure { return newFigure(name, ink, cell, l) }
	passable := l.Either(l.Themed(look.RGB(0x08785c), look.RGB(0x3ccfa0)), l.Themed(look.Ink, look.Mist))
	a := &fixtureArt{
		open: load("gate-open", passable), shut: load("gate-shut", l.Either(l.Themed(look.RGB(0xf5900a), look.RGB(0xffd964)), l.Themed(look.Ink, look.White))),
		face: newFigure("disc", look.Ink, 0.64*cell, l),
	}
	for pair, own := range portalMarks {
		hue, p := l.Either(own.hue, look.White), &a.portals[pair]
		p.arms, p.well, p.mark = load("portal-arms", hue), load("portal", hue), load("rune-"+own.mark, look.Mix(hue, look.White, 0.6))
	}
	for i := range snake.GateBeats {
		name := "dial-" + strconv.Itoa(i+1)
		a.openDials[i], a.shutDials[i] = newFigure(name, passable, 0.8*cell, l), newFigure(name, look.White, 0.92*cell, l)
	}
	return a
}

func fixturesOf(board *snake.Board) (fixtures []snake.Cell) {
	for cell := range cells(board) {
		_, portal := board.Portal(cell)
		if _, gate := board.Gate(cell); portal || gate {
			fixtures = append(fixtures, cell)
		}
	}
	return fixtures
}

func (a *fixtureArt) drawArms(on sheet, at point, pair, ticks int) {
	step := ticks * angleSteps / spinTicks % spinSteps
	on.draw(a.portals[pair].arms.pose(1, -2*math.Pi*float64(step)/angleSteps), at, opaque)
}

// drawWell goes over the arms of all portals, since those of a wide one reach under each other.
func (a *fixtureArt) drawWell(on sheet, at point, pair int) {
	on.draw(a.portals[pair].well.whole(), at, opaque)
	on.draw(a.portals[pair].mark.whole(), at, opaque)
}

// gatePose is a gate at one moment.
type gatePose struct {
	shut  bool
	beats int // left, from 1
	// height goes from 0, sunk in the floor, to 1, and pulse from 1 at a beat to 0.
	height, pulse float64
}

func (a *fixtureArt) drawGate(on sheet, at point, g gatePose) {
	dial := 0.9 + 0.1*g.pulse
	if g.height < 1 {
		on.draw(a.open.whole(), at, 0.75+0.25*g.pulse)
	}
	on.draw(a.shut.pose(0.5+0.5*g.height, 0), at, 1.5*g.height)
	if g.shut {
		on.draw(a.face.whole(), at, opaque)
		on.draw(a.shutDials[g.beats-1].pose(dial, 0), at, opaque)
	} else {
		on.draw(a.openDials[g.beats-1].pose(dial, 0), at, 0.6+0.4*g.pulse)
	}
}

func (f *Field) drawFixtures(on sheet) {
	art, board, spin := f.kit.fixtures, f.game.Board(), f.ticks
	if f.kit.look.ReducedMotion {
		spin = 0
	}
	for _, cell := range f.backdrop.fixtures {
		if portal, ok := board.Portal(cell); ok {
			art.drawArms(on, centre(cell), int(portal.Pair), spin)
		}
	}
	for _, cell := range f.backdrop.fixtures {
		if portal, ok := board.Portal(cell); ok {
			art.drawWell(on, centre(cell), int(portal.Pair))
		} else {
			art.drawGate(on, centre(cell), f.poseOfGate(cell))
		}
	}
}

// poseOfGate lets an open gate start to rise in its last beat, as a warning.
func (f *Field) poseOfGate(cell snake.Cell) gatePose {
	gate, _ := f.game.Gate(cell)
	before, _ := f.past.Gate(cell)
	perBeat := gate.Moves / snake.GateBeats
	pose := gatePose{shut: gate.Shut, beats: (gate.MovesLeft + perBeat - 1) / perBeat}
	intoBeat := float64(pose.beats*perBeat - gate.MovesLeft)
	moved := 1.0
	if f.game.Phase() == snake.PhasePlaying {
		intoBeat += f.source.Progress()
		if before.Shut != gate.Shut {
			moved = min(float64(f.stepTicks+1)/gateTicks, 1)
		}
	}
	if intoBeat /= float64(perBeat); !f.kit.look.ReducedMotion {
		pose.pulse = 1 - easeOut(2*intoBeat)
	}
	const warning = 0.45
	switch {
	case gate.Shut:
		pose.height = warning + (1-warning)*moved
	case pose.beats == 1:
		pose.height = warning * easeOut(3*intoBeat)
	default:
		pose.height = 1 - moved
	}
	return pose
}

// drawInPortals draws a dot once more, sinking into the portal that it has just gone through or rising from
// the one that it is about to leave. No dot is ever on a portal, and without this it would jump.
func (f *Field) drawInPortals(on sheet, s *snake.Snake, i int, progress float64) {
	board, dot, skin := f.game.Board(), s.Dot(i), &f.kit.skins[s.Player()]
	way, size := dot.Heading.Opposite(), 1-2*progress
	if progress > atRest {
		if way, size = s.NextHeading(), 2*progress-1; i > 0 {
			way = s.Dot(i - 1).Heading
		} else if blocked(f.game, s) {
			return
		}
	}
	if portal, ok := board.Portal(board.Adjacent(dot.Cell, way)); ok {
		skin.drawDot(on, s.Hand(), centre(portal.Exit).plus(unit(way).times(size/2)), math.Sqrt(size), opacityOf(s))
	}
}
