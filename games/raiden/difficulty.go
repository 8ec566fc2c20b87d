package raiden

// Difficulty chooses how hard the enemies fight. The waves are the same on each.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
)

// pressure scales the enemies' figures, each in percent.
type pressure struct{ fireRate, bulletSpeed, armour int32 }

// pressure combines the difficulty, the mission and the lap. It leaves out the mission's armour, which bosses lack.
func (g *Game) pressure() pressure {
	chosen, stage := g.rules.difficulties[g.state.Difficulty], g.stage()
	lap := min(g.lap(), g.rules.hardestLap)
	return pressure{
		fireRate:    chosen.fireRate * (stage.fireRate + lap*g.rules.eachLap.fireRate) / 100,
		bulletSpeed: chosen.bulletSpeed * (stage.bulletSpeed + lap*g.rules.eachLap.bulletSpeed) / 100,
		armour:      chosen.armour * (100 + lap*g.rules.eachLap.armour) / 100,
	}
}
