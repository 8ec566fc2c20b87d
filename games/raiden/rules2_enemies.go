package raiden

import "recess/games/raiden/internal/fixed"

// enemySpecs2 adds the enemies of the set pieces to those of version 1.
func enemySpecs2() []enemySpec {
	specs := []enemySpec{
		Boulder: {name: "boulder", half: fixed.Pixels(46, 46), armour: 110, points: 1000, pieces: Asteroid},
		Lorry:   {name: "lorry", half: fixed.Pixels(15, 27), armour: 14, points: 300},
		Skimmer: {
			name: "skimmer", half: fixed.Pixels(18, 22), armour: 16, points: 400, reload: 150,
			weapon: fires(Needle, pattern{Speed: 190, Volleys: 1, Fan: 2, Spread: 14, Aimed: true}),
		},
		Flatcar: {
			name: "flatcar", half: fixed.Pixels(16, 42), armour: 70, points: 700, reload: 230,
			weapon: fires(Pellet, pattern{Speed: 140, Volleys: 2, Gap: 16, Fan: 2, Spread: 24, Aimed: true}),
		},
		Silo: {
			name: "silo", half: fixed.Pixels(26, 26), armour: 64, points: 1000, fuse: 4 * StepsPerSecond, reload: 900,
			weapon: sends(Seeker, pattern{Volleys: 2, Gap: 14, Fan: 3, Spread: 120, Spin: 60}),
		},
		Tower: {
			name: "tower", half: fixed.Pixels(40, 46), armour: 420, points: 6000, reload: 100, blastRadius: Height * Pixel,
			weapon: fires(Orb, pattern{Speed: 115, Volleys: 3, Gap: 26, Fan: 10, Spread: 36, Spin: 18, Aimed: true}),
		},
		Bow:    {name: "bow", half: fixed.Pixels(90, 140), armour: 1},
		Deck:   {name: "deck", half: fixed.Pixels(90, 140), armour: 1},
		Stern:  {name: "stern", half: fixed.Pixels(90, 140), armour: 1},
		Secret: {name: "secret", half: fixed.Pixels(14, 14), armour: 20, points: 5000},
	}
	copy(specs, enemySpecs1())
	return specs
}
