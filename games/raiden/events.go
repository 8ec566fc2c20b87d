package raiden

// EventKind says what an Event reports.
type EventKind uint8

// The kinds of event. Each comment names the fields of Event that the kind sets.
const (
	GunFired        EventKind = iota // Player, Pos
	MissileLaunched                  // Player, Pos; one for a whole salvo
	MissileExploded                  // Player, Pos
	EnemyFired                       // Enemy, Pos
	EnemyHit                         // Player, Enemy, Pos of the impact
	EnemyDestroyed                   // Player, Enemy, Pos, Points
	BonusCollected                   // Player, Bonus, Pos, and Points if it gave any
	ShieldLost                       // Player, Pos
	FighterLost                      // Player, Pos
	StageCleared                     // nothing; a rest of three seconds follows
	StageStarted                     // nothing; not sent for the first stage
	GameOver                         // nothing
)

// Event is something that happened during a step, for effects and sound.
type Event struct {
	Kind   EventKind
	Enemy  EnemyKind
	Bonus  BonusKind
	Player int
	Pos    Point
	Points int
}

func (g *Game) emit(event Event) { g.events = append(g.events, event) }
