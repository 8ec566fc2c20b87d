package link_test

import (
	"slices"
	"testing"
	"time"

	"recess/games/online/internal/link"
	"recess/games/online/internal/netsim"
	"recess/games/online/internal/wire"
)

func TestADroppedClientComesBackByItselfUntilItsTimeIsUp(t *testing.T) {
	n := newNetwork(t)
	host, route := n.Route(0, 0).Join(hosting), n.Route(oneWay, jitter)
	guest := route.Join(joining)
	you := guest.Status().You

	route.Down = true
	route.Cut()
	n.Advance(netsim.Grace - time.Second)
	if guest.Status().Link != link.Reconnecting || !host.Status().Seats[1].Away {
		t.Fatalf("the guest has %+v, and the host %+v", guest.Status(), host.Status())
	}
	route.Down = false
	n.Until("it is back", func() bool { return guest.Status().Link == link.Connected && !host.Status().Seats[1].Away })
	if status := guest.Status(); status.You != you || len(status.Seats) != 2 {
		t.Errorf("it came back as another: %+v", status)
	}

	route.Down = true
	route.Cut()
	n.Advance(netsim.Grace + link.RetryPause)
	if status := guest.Status(); status.Link != link.Ended || status.Reason != link.ConnectionLost {
		t.Errorf("past its time it has %+v", status)
	}
}

func TestASilentConnectionCountsAsCut(t *testing.T) {
	for stall, want := range map[time.Duration][]link.State{
		link.SilenceTime - time.Second: {link.Connected},
		link.SilenceTime + time.Second: {link.Connected, link.Reconnecting, link.Connected},
	} {
		route := newNetwork(t).Route(oneWay, jitter)
		client := route.Join(hosting)
		var seen []link.State
		route.Every(time.Second/60, func() { seen = slices.Compact(append(seen, client.Status().Link)) })
		route.Stall(stall)
		route.Advance(time.Minute)
		if !slices.Equal(seen, want) {
			t.Errorf("with a stall of %v its link went %v, want %v", stall, seen, want)
		}
	}
}

func TestLeavingDoesNotWaitForTheNextTryToComeBack(t *testing.T) {
	route := newNetwork(t).Route(0, 0)
	client := route.Join(hosting)
	route.Cut()
	route.Advance(link.RetryPause / 2)
	client.Leave()
	route.Advance(time.Minute)
	if status := client.Status(); status.Link != link.Ended || status.Reason != wire.Left {
		t.Errorf("it has %+v", status)
	}
}
