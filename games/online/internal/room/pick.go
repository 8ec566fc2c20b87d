package room

import (
	"slices"

	"recess/games/online/internal/wire"
)

func (r *Room) settings() Settings { return r.lastSettings(r.game) }

func (r *Room) lastSettings(game Game) Settings {
	if settings, ok := r.chosen[game.Name]; ok {
		return settings
	}
	return game.Usual
}

// commonGames returns the games that the server and every person have, each in the latest edition that all share.
func (r *Room) commonGames() wire.Editions {
	common := wire.Editions{}
	for _, game := range r.config.Games {
		edition := game.Edition
		for m := range r.members {
			if !m.isBot() {
				edition = min(edition, m.games.Of(game.Name))
			}
		}
		if edition > 0 {
			common[game.Name] = edition
		}
	}
	return common
}

// suits reports whether a client can follow what the room is playing, or is about to.
func (r *Room) suits(games wire.Editions) bool {
	if r.playing() {
		return games.Of(r.game.Name) >= r.latest.edition
	}
	return games.Of(r.game.Name) >= r.settings().Needs()
}

func (r *Room) pick(pick wire.Pick) wire.Reason {
	game, known := r.config.Games.Named(pick.Game)
	if !known {
		return wire.Unsupported
	}
	settings, edition := r.lastSettings(game), r.commonGames()[game.Name]
	if pick.Settings != nil {
		var err error
		if settings, err = game.ReadSettings(pick.Settings); err != nil {
			return wire.BadSettings
		}
	} else if settings.Needs() > edition {
		settings = game.Usual
	}
	if settings.Needs() > edition {
		return wire.Unsupported
	}
	r.chosen[game.Name] = settings
	if game.Name != r.game.Name {
		for _, m := range r.seats {
			m.ready = false
		}
	}
	r.game, r.mostSeats = game, game.Seats(settings)
	r.refitSeats()
	r.announce()
	return ""
}

// refitSeats follows a pick. Bots go first, and people who lose a seat are first in line for one.
func (r *Room) refitSeats() {
	for seat := len(r.seats) - 1; seat >= 0 && len(r.seats) > r.mostSeats; seat-- {
		if r.seats[seat].isBot() {
			r.seats = slices.Delete(r.seats, seat, seat+1)
		}
	}
	kept := min(len(r.seats), r.mostSeats)
	for _, m := range r.seats[kept:] {
		m.ready, m.waiting = false, true
	}
	r.seats, r.watchers = r.seats[:kept], slices.Concat(r.seats[kept:], r.watchers)
	r.seatWaiting()
}
