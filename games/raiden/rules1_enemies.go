package raiden

import "recess/games/raiden/internal/fixed"

// enemySpecs1 is part of rules1, and as little to be changed.
func enemySpecs1() []enemySpec {
	return []enemySpec{
		Scout: {
			name: "scout", half: fixed.Pixels(17, 15), armour: 3, points: 100, reload: 200,
			weapon: fires(Pellet, pattern{Speed: 165, Volleys: 1, Fan: 1, Aimed: true}),
		},
		Dart: {name: "dart", half: fixed.Pixels(14, 17), armour: 6, points: 150},
		Interceptor: {
			name: "interceptor", half: fixed.Pixels(18, 19), armour: 7, points: 200, reload: 130,
			weapon: fires(Needle, pattern{Speed: 205, Volleys: 1, Fan: 2, Row: 16, Aimed: true}),
		},
		Helicopter: {
			name: "helicopter", half: fixed.Pixels(18, 20), armour: 22, points: 300, reload: 110,
			weapon: fires(Needle, pattern{Speed: 205, Volleys: 3, Gap: 8, Fan: 1, Aimed: true}),
		},
		Bomber: {
			name: "bomber", half: fixed.Pixels(48, 24), armour: 130, points: 1000, reload: 95,
			weapon: fires(Orb, pattern{Speed: 130, Volleys: 2, Gap: 22, Fan: 5, Spread: 22}),
		},
		Gunship: {
			name: "gunship", half: fixed.Pixels(68, 32), armour: 440, points: 3000, reload: 80,
			weapon: fires(Orb, pattern{Speed: 120, Volleys: 9, Gap: 9, Fan: 6, Spread: 60, Spin: 11, Aimed: true}),
		},
		Carrier: {
			name: "carrier", half: fixed.Pixels(34, 54), armour: 300, points: 2000, reload: 130,
			weapon: sends(Drone, pattern{Volleys: 2, Gap: 24, Fan: 2, Spread: 150}),
		},
		Drone:  {name: "drone", half: fixed.Pixels(12, 12), armour: 3, points: 50},
		Seeker: {name: "seeker", half: fixed.Pixels(9, 13), armour: 3, points: 50},
		Mine: {
			name: "mine", half: fixed.Pixels(15, 15), armour: 18, points: 200, reload: 210,
			weapon: fires(Pellet, pattern{Speed: 95, Volleys: 1, Fan: 8, Spread: 45}),
		},
		Satellite: {
			name: "satellite", half: fixed.Pixels(30, 16), armour: 60, points: 600, reload: 140,
			weapon: fires(Star, pattern{Speed: 120, Volleys: 3, Gap: 12, Fan: 4, Spread: 90, Spin: 14, Curve: 55}),
		},
		Asteroid: {name: "asteroid", half: fixed.Pixels(25, 25), armour: 45, points: 300, pieces: Shard},
		Shard:    {name: "shard", half: fixed.Pixels(11, 11), armour: 4, points: 50},
		Courier:  {name: "courier", half: fixed.Pixels(26, 20), armour: 8, points: 200},
		Tank: {
			name: "tank", half: fixed.Pixels(15, 19), armour: 12, points: 200, reload: 130,
			weapon: fires(Pellet, pattern{Speed: 150, Volleys: 1, Fan: 1, Aimed: true}),
		},
		Turret: {
			name: "turret", half: fixed.Pixels(20, 20), armour: 36, points: 400, reload: 125,
			weapon: fires(Pellet, pattern{Speed: 140, Volleys: 1, Fan: 3, Spread: 16, Aimed: true}),
		},
		Launcher: {
			name: "launcher", half: fixed.Pixels(15, 24), armour: 34, points: 400, reload: 190,
			weapon: sends(Seeker, pattern{Volleys: 1, Fan: 2, Spread: 70, Aimed: true}),
		},
		Railgun: {
			name: "railgun", half: fixed.Pixels(22, 22), armour: 85, points: 800, reload: 120,
			weapon: fires(Lance, pattern{Speed: 480, Volleys: 4, Gap: 3, Fan: 1, Aimed: true}),
		},
		Gunboat: {
			name: "gunboat", half: fixed.Pixels(16, 27), armour: 26, points: 300, reload: 140,
			weapon: fires(Needle, pattern{Speed: 190, Volleys: 2, Gap: 12, Fan: 1, Aimed: true}),
		},
		Cruiser: {
			name: "cruiser", half: fixed.Pixels(24, 76), armour: 320, points: 2000, reload: 130,
			weapon: fires(Pellet, pattern{Speed: 120, Volleys: 2, Gap: 24, Fan: 12, Spread: 30, Spin: 15, Aimed: true}),
		},
		Locomotive: {name: "locomotive", half: fixed.Pixels(16, 29), armour: 70, points: 800},
		Wagon: {
			name: "wagon", half: fixed.Pixels(16, 29), armour: 36, points: 400, reload: 170,
			weapon: fires(Pellet, pattern{Speed: 175, Volleys: 1, Fan: 1, Stack: 3, Aimed: true}),
		},
		Depot:    {name: "depot", half: fixed.Pixels(25, 20), armour: 16, points: 300},
		FuelTank: {name: "fuel-tank", half: fixed.Pixels(20, 20), armour: 14, points: 300, blastRadius: 100 * Pixel},
		Radar: {
			name: "radar", half: fixed.Pixels(22, 22), armour: 50, points: 500, reload: 170,
			weapon: fires(Pellet, pattern{Speed: 105, Volleys: 7, Gap: 7, Fan: 1, Heading: -45, Spin: 15}),
		},
		Hangar: {
			name: "hangar", half: fixed.Pixels(32, 28), armour: 110, points: 1000, reload: 150,
			weapon: sends(Drone, pattern{Volleys: 3, Gap: 16, Fan: 1}),
		},
	}
}
