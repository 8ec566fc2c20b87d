package online

import (
	"recess/games/online/internal/clock"
	"recess/games/online/internal/link"
	"recess/games/online/party"
)

// Join starts to join the room at an address, for any games. How that goes shows in the client's Status.
func Join(address Address, options party.Options) *party.Client {
	return link.Connect(options, link.WebSockets(options.HTTP, address.urls()), clock.Real{})
}
