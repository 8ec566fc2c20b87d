package snakescreen

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/platform/handset"
	"recess/games/snake"
)

var uprightPhone = fyne.NewSize(390, 844)

// uprightWays are the board's directions on a phone that stands upright, where north is at the left.
var uprightWays = [...]fyne.Delta{snake.North: {DX: -1}, snake.East: {DY: -1}, snake.South: {DX: 1}, snake.West: {DY: 1}}

// thumbsOn plays as playUntil does, by two thumbs that stay on the glass between their turns. Each rests at a place,
// lands there afresh for a turn, and then slides its way.
func (p pilot) thumbsOn(rests [snake.LeftHand + 1]fyne.Position, done func(*snake.Game) bool) {
	var thumbs [len(rests)]*apptest.Finger
	for hand, rest := range rests {
		thumbs[hand] = p.app.Finger(hand).Down(rest)
	}
	for game := p.twin.Game(); !done(game); {
		p.app.Pass(frame)
		if _, stepped := p.twin.Tick(); !stepped {
			continue
		}
		for _, turn := range p.bot.Turns(game) {
			game.Steer(turn)
			way, thumb := uprightWays[turn.Direction], thumbs[turn.Hand]
			thumb.Up()
			thumb.Down(rests[turn.Hand]).MoveTo(rests[turn.Hand].AddXY(30*way.DX, 30*way.DY))
		}
	}
	for _, thumb := range thumbs {
		thumb.Up()
	}
}

func TestTwoThumbsClearALevelBySwipesAndByPads(t *testing.T) {
	// These are the middles of the pads, where a thumb points no way.
	rests := [...]fyne.Position{snake.RightHand: {X: 304, Y: 742}, snake.LeftHand: {X: 86, Y: 742}}
	for steering, shows := range map[string][]string{
		"false": {"Swipe anywhere to turn", "Left thumb Right thumb Each thumb steers its own half"},
		"true":  {"Tap an arrow", ""},
	} {
		app := apptest.StartPhone(t, t.TempDir(), uprightPhone, Game())
		app.Store.SetSetting("snake.thumb-pads", steering)
		app.Finger(0).Down(app.Where("Two Hands")).Up()
		p := newPilot(app, snake.Config{Mode: snake.TwoHands, Rules: snake.LatestRules})
		p.thumbsOn(rests, func(g *snake.Game) bool { return g.Phase() == snake.PhasePlaying })
		app.Expect(shows[0])
		p.thumbsOn(rests, func(g *snake.Game) bool { return g.Standing(0).Split || g.Finished() })
		app.Expect(shows[1])
		p.thumbsOn(rests, cleared(1))
		if app.Expect("Level 1 cleared"); app.Shows(shows[0]) || len(app.Handset.Pulses) > 0 {
			t.Errorf("pads %s: the screen shows %q, after the pulses %v", steering, app.Texts(), app.Handset.Pulses)
		}
	}
}

func TestEachCrashVibratesUnlessThatIsOff(t *testing.T) {
	for setting, want := range map[string][]handset.Pulse{"true": slices.Repeat([]handset.Pulse{handset.Crash}, 3), "false": nil} {
		app := apptest.StartPhone(t, t.TempDir(), uprightPhone, Game())
		app.Store.SetSetting("app.vibrate", setting)
		app.Finger(0).Down(app.Where("Classic")).Up()
		twin := newPilot(app, snake.Config{Rules: snake.LatestRules}).twin
		for game := twin.Game(); !game.Finished(); {
			app.Pass(frame)
			if _, stepped := twin.Tick(); stepped && game.Phase() == snake.PhasePlaying { // in circles
				turn := snake.Turn{Direction: (game.Snake(0, snake.RightHand).NextHeading() + 1) % 4}
				way, from := uprightWays[turn.Direction], fyne.NewPos(300, 700)
				game.Steer(turn)
				app.Finger(0).Down(from).MoveTo(from.AddXY(30*way.DX, 30*way.DY)).Up()
			}
		}
		app.Pass(time.Second)
		if !slices.Equal(app.Handset.Pulses, want) {
			t.Errorf("with Vibrate %s, the pulses were %v", setting, app.Handset.Pulses)
		}
	}
}
