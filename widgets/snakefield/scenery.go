package snakefield

import (
	"image/color"

	"recess/games/snake"
	"recess/widgets/look"
)

// scenery is the look of a level.
type scenery struct {
	light, dark ground
	// litter is strewn faintly over the ground, and texture over each obstacle.
	litter, texture motif
	// tumbled turns each piece of texture at random, as nature would.
	tumbled bool
	// night is dark in either theme, and so has no light ground.
	night bool
}

// motif names two pieces of art: one to use often, and one for a change.
type motif struct{ common, rare string }

// ground holds a scenery's colours in one theme.
type ground struct {
	// The floor shades from middle to rim.
	middle, rim color.NRGBA
	// detail is what the litter and the marks at the edges lean towards.
	detail   color.NRGBA
	obstacle color.NRGBA
}

func colours(middle, rim, detail, obstacle uint32) ground {
	return ground{look.RGB(middle), look.RGB(rim), look.RGB(detail), look.RGB(obstacle)}
}

var sceneries = [snake.Sceneries]scenery{
	{ // Meadow
		light:  colours(0xeef5cf, 0xc4e0a0, 0x4d8a3c, 0x3c8a52),
		dark:   colours(0x1f4a3c, 0x102a26, 0x8fd6a0, 0x4f9068),
		litter: motif{"grass", "clover"}, texture: motif{"leaves", "blossom"}, tumbled: true,
	},
	{ // Lagoon
		light:  colours(0xdcf7f0, 0x9fdde2, 0x1b85a0, 0xd9b672),
		dark:   colours(0x143c56, 0x0b1d36, 0x7fd4ee, 0xbfa06a),
		litter: motif{"ripple", "bubbles"}, texture: motif{"pebbles", "starfish"}, tumbled: true,
	},
	{ // Citadel
		light:  colours(0xfcf0dc, 0xecd0b8, 0x9a6648, 0x7d7099),
		dark:   colours(0x3a2850, 0x1d152e, 0xd2aef0, 0x9489b3),
		litter: motif{"crack", "inlay"}, texture: motif{"bricks", "slab"},
	},
	{ // Orchard
		light:  colours(0xfdf3c9, 0xecd392, 0xa8712a, 0x6f8a2e),
		dark:   colours(0x42391c, 0x211c10, 0xe0c070, 0x7f9a3c),
		litter: motif{"leaf", "grass"}, texture: motif{"leaves", "blossom"}, tumbled: true,
	},
	{ // Glacier
		light:  colours(0xf7fcff, 0xcfe2f5, 0x4a80b8, 0x7fb2dc),
		dark:   colours(0x1c3350, 0x0d182c, 0xb8dcff, 0x9cc6e6),
		litter: motif{"snowflake", "crack"}, texture: motif{"facets", "glint"}, tumbled: true,
	},
	{ // Dunes
		light:  colours(0xfff0d2, 0xf5d29c, 0xb0742c, 0xc98f45),
		dark:   colours(0x46321f, 0x251a12, 0xe8bc80, 0xb98848),
		litter: motif{"ripple", "cactus"}, texture: motif{"drift", "pebbles"},
	},
	{ // Harbour
		light:  colours(0xe0eef0, 0xa9c6d2, 0x2a5f96, 0x9a6a42),
		dark:   colours(0x15304c, 0x091828, 0x84b8e8, 0xa0744c),
		litter: motif{"ripple", "fish"}, texture: motif{"planks", "bollard"},
	},
	{ // Canyon
		light:  colours(0xfde6d6, 0xefbb9f, 0xa8553a, 0xa85238),
		dark:   colours(0x48261f, 0x261310, 0xeea484, 0xb8664a),
		litter: motif{"grit", "cactus"}, texture: motif{"strata", "fossil"},
	},
	{ // Garden
		light:  colours(0xf3f6ec, 0xd0e0cf, 0x5c8466, 0x28694a),
		dark:   colours(0x233830, 0x111e1a, 0xa4ccb0, 0x3f8a62),
		litter: motif{"clover", "butterfly"}, texture: motif{"leaves", "blossom"}, tumbled: true,
	},
	{ // Foundry
		light:  colours(0xeceef2, 0xc3c8d2, 0x566074, 0x59647a),
		dark:   colours(0x2b303a, 0x15181e, 0xa8b2c6, 0x7d889e),
		litter: motif{"nut", "grate"}, texture: motif{"rivets", "hazard"},
	},
	{ // Stars
		dark:   colours(0x221c54, 0x0a0a24, 0xd8d4ff, 0x8f86c8),
		litter: motif{"twinkle", "comet"}, texture: motif{"craters", "glint"}, tumbled: true, night: true,
	},
	{ // Volcano
		dark:   colours(0x3c1a18, 0x160b0d, 0xff9a5c, 0x7d6a6a),
		litter: motif{"crack", "grit"}, texture: motif{"facets", "lava"}, tumbled: true, night: true,
	},
	{ // Crystal
		light:  colours(0xf8f1ff, 0xdcc9f4, 0x7a4cc0, 0x9470d4),
		dark:   colours(0x33204f, 0x170e2a, 0xd6b6ff, 0x9a76dc),
		litter: motif{"shards", "twinkle"}, texture: motif{"gem", "glint"}, tumbled: true,
	},
	{ // Aurora
		dark:   colours(0x10494c, 0x0d1334, 0x8cffd0, 0x6f8fb4),
		litter: motif{"veil", "pine"}, texture: motif{"drift", "snowcap"}, night: true,
	},
	{ // Nebula
		dark:   colours(0x4a1a50, 0x100a2c, 0xffb8ec, 0x7684b8),
		litter: motif{"twinkle", "planet"}, texture: motif{"craters", "gem"}, tumbled: true, night: true,
	},
	{ // Canal
		light:  colours(0xe2f4ea, 0xaed8cc, 0x24806c, 0x84908c),
		dark:   colours(0x16423f, 0x0a2024, 0x86dcc4, 0x7f8e8c),
		litter: motif{"ripple", "lily"}, texture: motif{"cobbles", "bollard"},
	},
	{ // Clockwork
		light:  colours(0xfbf3df, 0xe2cda4, 0x86602a, 0x8c6a48),
		dark:   colours(0x3a2c20, 0x1a130f, 0xe8c888, 0x9a7650),
		litter: motif{"cog", "clock"}, texture: motif{"gear", "screw"}, tumbled: true,
	},
	{ // Neon
		dark:   colours(0x1a1646, 0x07061a, 0x5cf0ff, 0x5a4cb8),
		litter: motif{"trace", "pulse"}, texture: motif{"windows", "tube"}, night: true,
	},
}

// The greys are chosen for contrast, which those of the colours would lack.
var (
	lightGreys = colours(0xfafafa, 0xe2e2e2, 0x505050, 0x808080)
	darkGreys  = colours(0x202020, 0x0c0c0c, 0xb0b0b0, 0x8c8c8c)
)

// sceneryOf gives a level that names no scenery the first.
func sceneryOf(s snake.Scenery) scenery { return sceneries[max(s, 1)-1] }

// lighting returns the look in which to draw the scenery and all that is on it.
func (s scenery) lighting(l look.Look) look.Look {
	l.Dark = l.Dark || s.night && !l.Monochrome
	return l
}

func (s scenery) ground(l look.Look) ground {
	switch {
	case l.Monochrome && l.Dark:
		return darkGreys
	case l.Monochrome:
		return lightGreys
	case l.Dark:
		return s.dark
	default:
		return s.light
	}
}
