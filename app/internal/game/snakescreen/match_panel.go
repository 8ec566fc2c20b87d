package snakescreen

import (
	"slices"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/widgets/snakefield"
)

// matchSetup is a match on this machine.
type matchSetup struct {
	Mode     snake.Mode   `json:"mode"`
	People   int          `json:"people"`
	Bots     int          `json:"bots"`
	Strength bot.Strength `json:"strength"`
	Level    int          `json:"level"`
	Rounds   int          `json:"rounds"`
	Pack     snake.Pack   `json:"pack"`
	// Tour moves on a level with each round.
	Tour bool `json:"tour"`
}

const mostRounds = 9

// fitted makes a match of two players or more, on a board with as many seats, for the keyboard and some pads.
func (m matchSetup) fitted(seats, pads int) matchSetup {
	m.Mode, m.Strength = min(m.Mode, snake.TwoHands), min(m.Strength, bot.Hard)
	if m.People = clamp(m.People, 1, min(seats, pads+snakefield.KeyboardSeats(snake.Classic))); m.People > pads+snakefield.KeyboardSeats(m.Mode) {
		m.Mode = snake.Classic
	}
	m.Bots = clamp(m.Bots, m.leastBots(), seats-m.People)
	m.Level, m.Rounds = clamp(m.Level, 1, snake.Levels), clamp(m.Rounds, 1, mostRounds)
	m.Pack = min(m.Pack, snake.Packs-1)
	return m
}

// apply makes a config that of the match, on a built-in level or on the player's own.
func (m matchSetup) apply(config *snake.Config, ownLevel bool) {
	config.Mode, config.Players, config.Level, config.Rounds = m.Mode, m.People+m.Bots, m.Level, m.Rounds
	if config.Pack = snake.FirstPack; !ownLevel {
		config.Pack, config.Tour = m.Pack, m.Tour
	}
}

func (m matchSetup) leastBots() int { return max(2-m.People, 0) }

func (d *director) match() matchSetup {
	m := d.settings.Match
	if ui.OnPhone() { // a restored backup may ask for two, who need a keyboard
		m.People = 1
	}
	return m.fitted(d.seats(), d.tools.Host.Input.Pads())
}

// lineUps are the ways in which people can share the keyboard and the pads.
func (d *director) lineUps() (offered []matchSetup, names []string) {
	for i, count := range words("snake.people.one", "snake.people.two", "snake.people.three", "snake.people.four") {
		for _, mode := range modes {
			wanted := matchSetup{Mode: mode, People: i + 1}
			fits := wanted.fitted(d.seats(), d.tools.Host.Input.Pads())
			if fits.Mode == mode && fits.People == wanted.People && (i == 0 || !ui.OnPhone()) {
				offered = append(offered, wanted)
				names = append(names, text.Fill("snake.line-up", text.Values{"People": count, "Mode": modeName(mode)}))
			}
		}
	}
	return offered, names
}

func (d *director) matchPanel() ui.Panel {
	r, m := rows{director: d}, d.match()
	lineUps, names := d.lineUps()
	r.button(text.Get("shared.start"), "", d.playUsual)
	r.setting("shared.players", names, slices.Index(lineUps, matchSetup{Mode: m.Mode, People: m.People}), func(s *settings, index int) {
		s.Match.Mode, s.Match.People = lineUps[index].Mode, lineUps[index].People
	})
	r.number("snake.bots", text.Number[int], m.leastBots(), d.seats()-m.People, m.Bots, func(s *settings, n int) {
		s.Match.Mode, s.Match.People, s.Match.Bots = m.Mode, m.People, n // more people may be stored than there are pads for
	})
	r.setting("snake.strength", words("shared.easy", "shared.medium", "shared.hard"), int(m.Strength),
		func(s *settings, index int) { s.Match.Strength = bot.Strength(index) })
	r.speed()
	if d.custom == nil {
		r.matchLevels(m)
	} else {
		r.level(0, 0, nil)
	}
	r.number("snake.rounds", text.Number[int], 1, mostRounds, m.Rounds, func(s *settings, n int) { s.Match.Rounds = n })
	r.pairFrom(1)
	r.button(text.Get("button.back"), "", d.back)
	return ui.Panel{Title: text.Get("snake.match"), Options: r.options, Back: d.back, Below: d.keyHints()}
}

func (r *rows) matchLevels(m matchSetup) {
	r.number("match.pack", func(n int) string { return packName(snake.Pack(n)) }, 0, snake.Packs-1, int(m.Pack),
		func(s *settings, n int) { s.Match.Pack = snake.Pack(n) })
	r.number("status.level", func(n int) string { return numberedName(m.Pack, n) }, 1, snake.Levels, m.Level,
		func(s *settings, n int) { s.Match.Level = n })
	r.setting("match.each-round", words("match.same-level", "match.next-level"), slices.Index([]bool{false, true}, m.Tour),
		func(s *settings, index int) { s.Match.Tour = index == 1 })
}
