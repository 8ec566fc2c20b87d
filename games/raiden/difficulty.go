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

var difficulties = [...]pressure{
	Easy:   {fireRate: 55, bulletSpeed: 80, armour: 75},
	Normal: {fireRate: 100, bulletSpeed: 100, armour: 100},
	Hard:   {fireRate: 160, bulletSpeed: 120, armour: 120},
}

// eachLap is added every time that the missions start over, up to hardestLap times.
var eachLap = pressure{fireRate: 110, bulletSpeed: 22, armour: 15}

const hardestLap = 3

// pressure combines the difficulty, the mission and the lap. It leaves out the mission's armour, which bosses lack.
func (g *Game) pressure() pressure {
	chosen, stage := difficulties[g.state.Difficulty], g.state.Mission.stage()
	lap := min(g.state.Mission.lap(), hardestLap)
	return pressure{
		fireRate:    chosen.fireRate * (stage.fireRate + lap*eachLap.fireRate) / 100,
		bulletSpeed: chosen.bulletSpeed * (stage.bulletSpeed + lap*eachLap.bulletSpeed) / 100,
		armour:      chosen.armour * (100 + lap*eachLap.armour) / 100,
	}
}
