package raiden

// EventKind says what an Event reports.
type EventKind uint8

// The kinds of event. Each comment names the fields of Event that the kind sets.
const (
	VulcanFired     EventKind = iota // Player, Pos
	LaserFired                       // Player, Pos; repeats while the beam is on
	MissileLaunched                  // Player, Pos; one for a whole salvo of homing missiles
	RocketLaunched                   // Player, Pos; one for a whole salvo
	MissileExploded                  // Player, Pos; a rocket too
	BombDropped                      // Player, Pos
	BonusCollected                   // Player, Bonus, Pos, and Points if it gave any
	ShieldLost                       // Player, Pos
	FighterLost                      // Player, Pos
	FighterReturned                  // Player, Pos

	EnemyFired     // Enemy, Pos
	EnemyHit       // Player, Enemy, Pos of the impact
	EnemyDestroyed // Player, Enemy, Pos, Points
	AttackWarned   // Pos; a fast attack follows along the lines in Warnings
	BulletCleared  // Pos; of many bullets, only some are reported

	TargetMet         // nothing
	BossAnnounced     // nothing; the phase Alarm begins. Not sent where a practice starts with it
	BossFired         // Part, Pos
	BossHit           // Player, Part, Pos of the impact
	BossPartDestroyed // Player, Part, Pos, Points
	BossEnraged       // Pos; its next phase begins
	BossDestroyed     // Pos, and Points if it was a mid-boss; the phase BossFalling begins
	BossExploded      // Pos; the last blast, after which it is gone
	BossWithdrew      // Pos; the phase BossLeaving begins

	MissionCleared // nothing; the phase Tallying begins
	TallyCounted   // Points; one for each line of the tally
	EndingStarted  // nothing
	MissionStarted // nothing; not sent for a game's first mission

	GameOver         // nothing; the last fighter is lost
	Continued        // nothing
	PracticeFinished // nothing; the game is over, and not lost

	ArcFired           // Player, Pos; repeats while the arc is on
	ChargeReady        // Player, Pos
	ChargeFired        // Player, Pos
	Grazed             // Player, Pos of the bullet, Points
	QuickKill          // Player, Enemy, Pos, and the Points beyond those of EnemyDestroyed
	FormationDestroyed // Player, Pos, Points
	SecretFound        // Player, Pos, Points
	ChainBroken        // Pos of the medal that was missed
	LifeEarned         // Player, Pos
	HitCounted         // Player, Pos; in a practice with no deaths
	AmbushWarned       // Pos; an enemy is about to come from behind
	CourseFinished     // nothing; a Boss Rush or a Score Attack is over, and not lost
)

// Event is something that happened during a step, for effects and sound.
type Event struct {
	Kind  EventKind
	Enemy EnemyKind
	Bonus BonusKind
	// Part is a place in the order of BossParts, from 0.
	Part   int
	Player int
	Pos    Point
	Points int
}

func (g *Game) emit(event Event) { g.events = append(g.events, event) }
