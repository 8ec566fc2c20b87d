package raiden

import "recess/games/raiden/internal/fixed"

// The first fighter starts here.
const startX, startY = 240, 560

var firing = Input{Buttons: Fire}

// emptySky returns a game on Normal in which no wave comes for a long time.
func emptySky(fighters int) *Game {
	g := New(Config{Difficulty: Normal, Fighters: fighters})
	g.state.Mission.Waves.Step = -1 << 20
	return g
}

// place adds an enemy with no engine that holds its fire. The pointer is good until an enemy is removed.
func (g *Game) place(kind EnemyKind, x, y int32) *enemy {
	g.addEnemy(&spawn{kind: kind, path: pathIndex(g.rules.paths, "stand")})
	e := &g.state.Enemies[len(g.state.Enemies)-1]
	e.Pos, e.Reload = fixed.Pixels(x, y), longestTimer
	return e
}

func (g *Game) shootAt(player int) {
	g.state.Bullets = append(g.state.Bullets, bullet{Pos: g.state.Fighters[player].Pos})
}

type counts map[EventKind]int

// run plays some steps with one input, and counts their events.
func (g *Game) run(steps int, input Input) counts {
	events := counts{}
	for range steps {
		for _, event := range g.Step(input) {
			events[event.Kind]++
		}
	}
	return events
}

// duel returns a game on Normal in which a mission's boss has arrived, against a fighter that cannot be hit.
func duel(mission int) *Game {
	g := New(Config{Difficulty: Normal, Practice: Practice{Mission: mission, BossOnly: true}})
	g.state.Practice, g.state.Fighters[0].Safe = false, longestTimer
	g.run(int(v1.phaseSteps[Alarm])+int(v1.firstAttackDelay)-1, Input{})
	return g
}

func (g *Game) core() *enemy { return g.enemyNumbered(g.state.Mission.Boss.Core) }
