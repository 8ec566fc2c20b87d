package music

var missions = [...]tune{
	{ // Setting out, in A minor
		144, horn,
		section{driving, "Am F G Em Am F G Am", `
			a4 - - e5 - - d5 e5 | f5 - e5 - c5 - a4 - | b4 - - d5 - - g5 - | e5 - - - - - . . |
			a4 - - e5 - - d5 e5 | f5 - g5 - a5 - f5 - | g5 - - d5 - - c5 b4 | a4 - - - . c5 e5 g5`},
		section{soaring, "F G C Am Dm Em F E", `
			a5 - - - g5 - f5 - | g5 - - d5 - - g5 f5 | e5 - g5 - c6 - b5 - | a5 - - - e5 - . . |
			f5 - - e5 d5 - f5 - | g5 - - f5 e5 - g5 - | a5 - - - c6 - a5 - | b5 - - - g#5 - e5 -`},
	},
	{ // Strutting, in D dorian
		126, reed,
		section{funky, "Dm Dm G G Dm Dm Bb C", `
			d5 . d5 f5 . a5 . g5 | - f5 d5 - . . c5 d5 | b4 . d5 g5 . g5 . f5 | - d5 b4 - . . a4,b4 c5 |
			d5 . d5 f5 . a5 . c6 | - a5 f5 - . . g5 a5 | bb5 - a5 f5 - d5 f5 - | g5 - - - e5 - c5 -`},
		section{soaring, "Bb C Am Dm Gm C A A", `
			f5 - - bb5 - - a5 bb5 | g5 - - e5 - - c5 - | e5 - - a5 - - g5 a5 | f5 - - d5 - - . . |
			d5 - g5 - bb5 - a5 g5 | e5 - g5 - c6 - bb5 g5 | a5 - - - e5 - a5 - | c#6 - - - a5,g5 e5 c#5 a4`},
	},
	{ // Wide open, in D major
		132, flute,
		section{rolling, "D A Bm G D F#m G A", `
			f#5 - - a5 - - f#5 d5 | e5 - - - - - c#5 e5 | d5 - - f#5 - - b5 a5 | g5 - - - - - . . |
			f#5 - - a5 - - d6 - | c#6 - - a5 - - f#5 - | g5 - b5 - d5 - g5 f#5 | e5 - - - - - f#5 a5`},
		section{driving, "G A F#m Bm Em A Bb C", `
			b5 - - - - a5 g5 b5 | a5 - - - e5 - a5 b5 | c#6 - - - - b5 a5 c#6 | d6 - c#6 - b5 - f#5 - |
			g5 - - b5 - - e5 g5 | a5 - - e5 - - c#5 e5 | f5 - - d5 - - f5 - | g5 - - e5 - - g5 -`},
	},
	{ // Heat haze, in E phrygian dominant
		136, reed,
		section{swaying, "E E F E Dm F E E", `
			e5 - - f5 g#5 - f5,g#5 f5 | e5 - - - b4 - . . | c5 - - d5 f5 - e5,f5 d5 | e5 - - - - - . e5 |
			f5 - - g#5 a5 - f5 d5 | c6 - b5 a5 - - g#5 a5 | b5 - a5,b5 a5 g#5 - f5 - | e5 - - - - - . .`},
		section{galloping, "Am Am Dm E Am F Dm E", `
			a5 - - - e5 - a5 b5 | c6 - b5,c6 b5 a5 - e5 - | f5 - - a5 - - d6 c6 | b5 - - - g#5 - e5 - |
			a5 - - - e5 - a5 b5 | c6 - d6,c6 b5 a5 - f5 - | d5 - f5 - a5 - g#5 f5 | e5 - - - f5,e5 d5 c5 b4`},
	},
	{ // Glittering, in F sharp minor
		120, bell,
		section{floating, "F#m D A E F#m D Bm C#", `
			c#6 - a5 f#5 - a5 c#6 - | d6 - a5 f#5 - - e5 f#5 | e5 - a5 c#6 - e6 c#6 - | b5 - - - g#5 - . . |
			c#6 - a5 f#5 - a5 c#6 - | d6 - e6 f#6 - - e6 d6 | b5 - f#5 d5 - f#5 b5 a5 | g#5 - - - c#5 - . .`},
		section{rolling, "D E C#m F#m Bm E A C#", `
			f#5 a5 d6 - - c#6 d6 - | b5 - g#5 - e5 - . . | e5 g#5 c#6 - - b5 c#6 - | a5 - f#5 - c#5 - . . |
			d5 f#5 b5 - - c#6 d6 - | e6 - b5 - g#5 - b5 - | c#6 - - e6 - - a5 - | g#5 - - - e#5 - g#5 -`},
	},
	{ // Counting down, in G minor
		152, brass,
		section{galloping, "Gm Gm Eb F Gm Gm Cm D", `
			g4 . g4,g4 g4 d5 - - - | bb4 c5 d5 - g5 - d5 - | eb5 . eb5,eb5 eb5 bb4 - - - | c5 d5 c5 - a4 - f4 - |
			g4 . g4,g4 g4 d5 - - - | bb4 c5 d5 - g5 - a5 bb5 | g5 - - eb5 - - c5 eb5 | d5 - - - f#5 - a5 -`},
		section{soaring, "Eb F Gm Bb Cm Eb D D", `
			g5 - - - eb5 f5 g5 - | a5 - - - f5 g5 a5 - | bb5 - - a5 - - g5 - | f5 - - - d5 - f5 - |
			g5 - - - c5 eb5 g5 - | bb5 - - - g5 - c6 bb5 | a5 - - - - - g5 a5 | f#5 - d5 - a4 - f#4 -`},
	},
	{ // Weightless, in C lydian
		116, flute,
		section{floating, "C D C D Em G Am Bm", `
			g5 - - - e5 - b5 - | a5 - - - - - f#5 d5 | e5 - - - g5 - c6 - | d6 - - - a5 - - - |
			b5 - - - g5 - e5 f#5 | g5 - - - d5 - b4 - | c5 - e5 - a5 - - g5 | f#5 - - - - - . .`},
		section{funky, "Ab Bb C C Ab Bb G G", `
			c6 - - ab5 - - eb5 - | d6 - - bb5 - - f5 - | e6 - - - d6 - c6 - | g5 - - - - - e5 g5 |
			ab5 - - c6 - - eb6 - | d6 - - bb5 - - c6 - | d6 - - - b5 - g5 - | d5 - - - - - . .`},
	},
	{ // The last march, in C minor
		138, brass,
		section{marching, "Cm Cm Ab G Cm Eb Fm G", `
			c5 - -,c5 c5 g5 - - - | eb5 - -,f5 eb5 c5 - g4 - | ab4 - -,c5 eb5 ab5 - g5 f5 | g5 - - - d5 - b4 - |
			c5 - -,c5 c5 g5 - - - | bb5 - -,ab5 g5 eb5 - g5 - | ab5 - -,g5 f5 c5 - f5 eb5 | d5 - - - g4 - b4 d5`},
		section{galloping, "Ab Bb Gm Cm Fm Ab G G", `
			eb5 - - - ab5 - c6 - | bb5 - - f5 - - d5 f5 | g5 - - - bb5 - d6 - | c6 - - g5 - - eb5 g5 |
			ab5 - - - f5 - g5 ab5 | c6 - - - eb6 - d6 c6 | d6 - - - - - c6 d6 | b5 - g5 - d5 - b4 -`},
	},
}
