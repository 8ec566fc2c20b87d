package raiden

import "recess/games/raiden/internal/fixed"

// scoringTuning is all zero in version 1, which has none of these rules.
type scoringTuning struct {
	// chainPoints is what a medal is worth at each place in the chain, in the place of medalPoints.
	chainPoints []int32
	medalToss   int32 // steps for which a new medal rises before it falls

	grazeRadius, grazePoints int32
	// grazeRest is the steps from one graze to the next. It keeps grazing below what speedPointsAStep pays.
	grazeRest int32
	// speedPointsAStep is paid for the time that a boss had left.
	speedPointsAStep int32

	// An enemy of quickPoints or more pays double within quickSteps of coming into view.
	quickPoints, quickSteps int32
	// A wave of leastSquad or more is a formation. All of it pays squadPoints for each member, and a medal.
	leastSquad, squadPoints int32

	secretRadius, secretMedals int32
	// extraLifePoints are the way to the first extra life. Each further one is that much further than the last.
	extraLifePoints int64
}

// mostSquads is how many formations can be under way at once.
const mostSquads = 32

// squad is a formation that is under way.
type squad struct {
	Left int32 // to be shot down
	Size int32
	Last enemyID // to have come
}

func (g *Game) award(player int, points int32) {
	s, f, short := &g.state, &g.state.Fighters[player], !g.targetMet()
	f.Score += int64(points)
	s.Mission.Points += int64(points)
	if int(s.Mission.Index) < len(s.Scores) {
		s.Scores[s.Mission.Index].Points += int64(points)
	}
	if short && g.targetMet() {
		g.emit(Event{Kind: TargetMet})
	}
	if next := g.nextLifeAt(f); next > 0 && f.Score >= next && f.Lives > 0 {
		f.LivesEarned++
		f.Lives = min(f.Lives+1, g.rules.maxLives)
		g.emit(Event{Kind: LifeEarned, Player: player, Pos: Point(f.Pos)})
	}
}

func (g *Game) nextLifeAt(f *fighter) int64 {
	n := int64(f.LivesEarned) + 1
	return g.rules.extraLifePoints * n * (n + 1) / 2
}

// lengthenChain returns the points for one more medal.
func (g *Game) lengthenChain() int32 {
	if len(g.rules.chainPoints) == 0 {
		return g.rules.medalPoints
	}
	g.state.Chain = min(g.state.Chain+1, int32(len(g.rules.chainPoints)))
	return g.rules.chainPoints[g.state.Chain-1]
}

func (g *Game) missMedal(pos fixed.Vec) {
	if g.state.Chain > 0 {
		g.state.Chain = 0
		g.emit(Event{Kind: ChainBroken, Pos: Point(pos)})
	}
}

// graze pays for a bullet that passes close by a fighter who could be hit.
func (g *Game) graze() {
	s := &g.state
	if s.GrazeRest = max(s.GrazeRest-1, 0); s.GrazeRest > 0 || g.rules.grazePoints == 0 {
		return
	}
	for player := range s.Fighters {
		f := &s.Fighters[player]
		for i := 0; f.flying() && f.Safe == 0 && i < len(s.Bullets); i++ {
			if b := &s.Bullets[i]; !b.Grazed && b.Pos.Sub(f.Pos).Within(g.rules.grazeRadius) {
				b.Grazed, s.GrazeRest = true, g.rules.grazeRest
				g.award(player, g.rules.grazePoints)
				g.emit(Event{Kind: Grazed, Player: player, Pos: Point(b.Pos), Points: int(g.rules.grazePoints)})
				return
			}
		}
	}
}

// quickStepsLeft is how much longer an enemy pays double.
func (g *Game) quickStepsLeft(e *enemy) int32 {
	if e.Unpaid || e.Kind.inert() || g.spec(e).points < g.rules.quickPoints {
		return 0
	}
	return max(g.rules.quickSteps-e.Age, 0)
}

// payForKill gives an enemy's points, and those for speed and for the whole of its formation.
func (g *Game) payForKill(e *enemy, player int) {
	points := g.rules.enemySpecs[e.Kind].points
	if e.Unpaid {
		points = 0
	}
	g.award(player, points)
	g.emit(Event{Kind: EnemyDestroyed, Player: player, Enemy: e.Kind, Pos: Point(e.Pos), Points: int(points)})
	if g.quickStepsLeft(e) > 0 {
		g.award(player, points)
		g.emit(Event{Kind: QuickKill, Player: player, Enemy: e.Kind, Pos: Point(e.Pos), Points: int(points)})
	}
	if e.Squad == 0 {
		return
	}
	squad := &g.state.Mission.Squads[e.Squad-1]
	if squad.Left--; squad.Left == 0 {
		points := squad.Size * g.rules.squadPoints
		g.award(player, points)
		g.emit(Event{Kind: FormationDestroyed, Player: player, Pos: Point(e.Pos), Points: int(points)})
		g.dropBonus(Medal, e.Pos)
	}
}

// digSecrets wears down the armour of a secret that a fighter hovers over.
func (g *Game) digSecrets() {
	for i := range g.state.Enemies {
		e := &g.state.Enemies[i]
		if e.Kind != Secret {
			continue
		}
		player, way, found := g.nearestFighter(e.Pos)
		if !found || !way.Within(g.rules.secretRadius) {
			continue
		}
		if e.Armour, e.Struck = e.Armour-1, g.rules.struckSteps; e.Armour > 0 {
			continue
		}
		points := g.spec(e).points
		g.award(player, points)
		g.emit(Event{Kind: SecretFound, Player: player, Pos: Point(e.Pos), Points: int(points)})
		for medal := range g.rules.secretMedals {
			g.dropBonus(Medal, e.Pos.Add(fixed.Pixels(44*medal-22*(g.rules.secretMedals-1), -50)))
		}
	}
}

// speedPoints is the pay for the time that the boss had left.
func (g *Game) speedPoints() int32 { return g.state.Mission.Spare * g.rules.speedPointsAStep }
