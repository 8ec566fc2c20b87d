package raidenscreen

import (
	"image"

	"recess/app/internal/kit/text"
	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/look"
	"recess/widgets/raidenfield"
)

// captions is all that decides a game's readouts, beside their values.
type captions struct {
	mission, scoreDigits int
	// out says of each player whether they could rejoin.
	out      [raiden.MaxFighters]bool
	noDeaths bool
	// hits are those of each of two players who cannot die.
	hits [raiden.MaxFighters]int
}

func captionsOf(game *raiden.Game) captions {
	s := game.Status()
	c := captions{mission: s.Mission, scoreDigits: 7, noDeaths: s.NoDeaths}
	for most := int64(9_999_999); s.Score > most; most = 10*most + 9 {
		c.scoreDigits++
	}
	for player := range game.Players() {
		c.out[player] = game.Fighter(player).Lives == 0 && !s.Over && game.Rules() > 1
		if s.NoDeaths && game.Players() > 1 {
			c.hits[player] = game.Fighter(player).Hits
		}
	}
	return c
}

// status shows the score to beat too, unless that is 0.
func status(game *raiden.Game, best int64) arena.Status {
	c := captionsOf(game)
	middle := arena.Status{progress(game)}
	if game.Rules() > 1 {
		middle = append(middle, arena.Readout{Caption: text.Get("raiden.chain"), Size: 2, Value: func() int { return game.Status().Chain }})
	}
	if game.Players() > 1 {
		return append(append(arena.Status{player(game, 0, c)}, middle...), atRight(player(game, 1, c)))
	}
	score := arena.Readout{Caption: text.Get("status.score"), Size: c.scoreDigits, Value: func() int { return int(game.Status().Score) }}
	if best > 0 {
		score.Caption = text.Fill("raiden.score-and-best", text.Values{"Best": text.Number(best)})
	}
	readouts := append(arena.Status{score}, middle...)
	if c.noDeaths {
		return append(readouts,
			atRight(arena.Readout{Caption: text.Get("raiden.hits"), Size: 3, Value: func() int { return game.Fighter(0).Hits }}),
			atRight(arena.Readout{Caption: text.Get("raiden.bombs"), Size: 1, Value: func() int { return game.Fighter(0).Bombs }}),
		)
	}
	shield := arena.Readout{Style: arena.Shields, Size: 1, Value: func() int { return shieldOf(game.Fighter(0)) }}
	return append(readouts, atRight(stock(game)), atRight(shield))
}

func atRight(readout arena.Readout) arena.Readout {
	readout.Right = true
	return readout
}

func shieldOf(f raiden.Fighter) int {
	if f.Shield && f.Lives > 0 {
		return 1
	}
	return 0
}

// progress is the way to the boss, the bosses of a rush, or the time of a Score Attack.
func progress(game *raiden.Game) arena.Readout {
	var gauges raidenfield.Gauges
	switch s := game.Status(); s.Course {
	case raiden.ScoreAttack:
		return arena.Readout{Caption: text.Get("heroes.time"), Size: 3, Value: func() int {
			return int(game.Status().StepsLeft+raiden.StepsPerSecond-1) / raiden.StepsPerSecond
		}}
	case raiden.BossRush:
		caption := text.Fill("raiden.boss-number", text.Values{"Boss": text.Number(s.Mission)})
		return arena.Readout{
			Caption: caption, Style: arena.Bar, Size: game.Missions(), Value: func() int { return game.Status().MissionsCleared },
			Paint: func(frame *image.RGBA, l look.Look) { gauges.PaintRush(frame, game, l) },
		}
	default:
		const fine = 200 // steps in which either bar moves
		return arena.Readout{
			Caption: text.Fill("raiden.mission-title", text.Values{"Mission": text.Number(s.Mission)}), Style: arena.Bar, Size: fine,
			Value: func() int {
				s, route := game.Status(), game.Route()
				return (route.Flown*fine/route.Length<<8|int(min(s.MissionPoints, s.Target)*fine/max(s.Target, 1)))<<8 | int(s.Phase)
			},
			Paint: func(frame *image.RGBA, l look.Look) { gauges.PaintRoute(frame, game, l) },
		}
	}
}

// stock shows the lives and bombs of a player who is alone.
func stock(game *raiden.Game) arena.Readout {
	return arena.Readout{
		Caption: text.Get("status.lives"), Style: arena.Hearts, Size: 3,
		Value: func() int {
			f := game.Fighter(0)
			return f.Lives<<8 | f.Bombs
		},
		Paint: func(frame *image.RGBA, l look.Look) { raidenfield.PaintStock(frame, 0, game.Fighter(0), l) },
	}
}

var playerNames = [raiden.MaxFighters]text.ID{"shared.player-one", "shared.player-two"}

// player shows the score, lives, bombs and shield of one of two.
func player(game *raiden.Game, index int, c captions) arena.Readout {
	var gauges raidenfield.Gauges
	caption := text.Get(playerNames[index])
	if c.out[index] {
		caption = text.Get("raiden.rejoin")
	} else if c.noDeaths {
		caption = text.Fill("raiden.player-hits", text.Values{"Player": text.Number(index + 1), "Hits": text.Number(c.hits[index])})
	}
	return arena.Readout{
		Caption: caption, Style: arena.Hearts, Size: 5,
		Value: func() int {
			f := game.Fighter(index)
			return (int(f.Score)<<4|f.Lives)<<4 | f.Bombs<<1 | shieldOf(f)
		},
		Paint: func(frame *image.RGBA, l look.Look) { gauges.PaintPlayer(frame, index, game.Fighter(index), l) },
	}
}
