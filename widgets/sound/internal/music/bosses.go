package music

var bosses = [...]tune{
	{ // Hammering, in E minor
		168, brass,
		section{frantic, "Em Em F F Em Em C B", `
			e5 e5 . e5 g5 . bb5 b5 | - - g5 e5 - - . . | f5 f5 . f5 a5 . b5 c6 | - - a5 f5 - - . . |
			e5 e5 . e5 g5 . bb5 b5 | - - e6 b5 - - g5 b5 | c6 - g5 e5 - g5 c6 - | b5 - f#5 d#5 - b4 d#5 f#5`},
		section{galloping, "Am Am Em Em C C B B", `
			a5 - - - - - e5 a5 | c6 - b5 - a5 - c6 - | b5 - - - - - g5 e5 | b4 - e5 - g5 - b5 - |
			c6 - - - g5 - e5 g5 | c6 - d6 - e6 - c6 - | d#6 - - b5 - - f#5 - | b5,a5 g5,f#5 d#5 - b4 - . .`},
	},
	{ // Circling, in D minor
		160, reed,
		section{galloping, "Dm Dm Bb A Dm Dm Eb A", `
			d5,e5 f5 a5 g#5 a5 - f5 d5 | a4 - d5 - c#5 d5 . . | d5,e5 f5 bb5 a5 bb5 - f5 d5 | e5 - a5 - c#5 e5 . . |
			d5,e5 f5 a5 g#5 a5 - d6 a5 | f5 - a5 - g#5 a5 . . | bb5 - g5 eb5 bb4 - eb5 g5 | a5 - e5 - c#5 - a4 -`},
		section{frantic, "Gm Dm Gm Dm Bb Gm A A", `
			g5 - - bb5 - - d6 - | a5 - - f5 - - d5 - | bb4 - - d5 - - g5 - | f5 - e5 - d5 - a5 - |
			bb5 - - f5 - - d6 - | d6 - - bb5 - - g5 - | a5 . a5 . bb5 a5 . a5 | c#6 - - - e5,f5 e5 c#5 a4`},
	},
	{ // Stalking, in B minor
		156, horn,
		section{marching, "Bm Bm C Bm Em Em G F#", `
			b4 - - - f#5 - f5 f#5 | d5 - b4 - . f#4 b4 d5 | c5 - - - g5 - f#5 g5 | f#5 - d5 - b4 - . . |
			e5 - - - b5 - a#5 b5 | g5 - e5 - . b4 e5 g5 | d5 - g5 - b5 - a5 g5 | f#5 - - - a#5 - c#6 -`},
		section{frantic, "Bm G Em F# Bm G C F#", `
			d6 - b5 f#5 - b5 d6 - | d6 - b5 g5 - b5 d6 - | e6 - b5 g5 - e5 g5 b5 | a#5 - - - f#5 - c#6 - |
			d6 - b5 f#5 - b5 d6 - | b5 - g5 d5 - g5 b5 - | c6 - g5 e5 - c5 e5 g5 | f#5 - c#5 - a#4 - f#4 -`},
	},
}

// lastBoss, in F minor, opens with the call of the last mission's march at a run.
var lastBoss = tune{
	176, brass,
	section{frantic, "Fm Fm Db C Fm Gb Eb C", `
		f5 - -,f5 f5 c6 - - - | ab5 g5 f5 c5 - f5 ab5 c6 | db6 - -,c6 bb5 ab5 - f5 - | g5 - e5 - c5 - e5 g5 |
		f5 - -,f5 f5 c6 - - - | db6 - bb5 gb5 - bb5 db6 - | eb6 - bb5 g5 - eb5 g5 bb5 | c6 - - - e5 - g5 -`},
	section{soaring, "Db Eb Cm Fm Bbm Db C C", `
		ab5 - - - f5 - db6 - | bb5 - - - g5 - eb6 - | c6 - - g5 - - eb5 g5 | ab5 - g5 - f5 - c5 - |
		db5 - f5 - bb5 - c6 db6 | f6 - - - db6 - ab5 db6 | c6 - - - e6 - - - | c6,bb5 g5,f5 e5 - c5 - . .`},
}
