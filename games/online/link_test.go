package online

import (
	"slices"
	"testing"
	"time"
)

func TestADroppedClientComesBackByItselfUntilItsTimeIsUp(t *testing.T) {
	n := newNetwork(t, 1)
	host, route := n.route(0, 0).join(Options{Create: true}), n.route(oneWay, jitter)
	guest := route.join(Options{})
	you := guest.Status().You

	route.down = true
	route.cut()
	n.Advance(grace - time.Second)
	if guest.Status().Link != Reconnecting || !host.Status().Seats[1].Away {
		t.Fatalf("the guest has %+v, and the host %+v", guest.Status(), host.Status())
	}
	route.down = false
	n.until("it is back", func() bool { return guest.Status().Link == Connected && !host.Status().Seats[1].Away })
	if status := guest.Status(); status.You != you || len(status.Seats) != 2 {
		t.Errorf("it came back as another: %+v", status)
	}

	route.down = true
	route.cut()
	n.Advance(grace + retryPause)
	if status := guest.Status(); status.Link != Ended || status.Reason != ConnectionLost {
		t.Errorf("past its time it has %+v", status)
	}
}

func TestASilentConnectionCountsAsCut(t *testing.T) {
	for stall, want := range map[time.Duration][]Link{
		silenceTime - time.Second: {Connected},
		silenceTime + time.Second: {Connected, Reconnecting, Connected},
	} {
		route := newNetwork(t, 1).route(oneWay, jitter)
		client := route.join(Options{Create: true})
		var seen []Link
		route.every(frame, func() { seen = slices.Compact(append(seen, client.Status().Link)) })
		route.stall(stall)
		route.Advance(time.Minute)
		if !slices.Equal(seen, want) {
			t.Errorf("with a stall of %v its link went %v, want %v", stall, seen, want)
		}
	}
}

func TestLeavingDoesNotWaitForTheNextTryToComeBack(t *testing.T) {
	route := newNetwork(t, 1).route(0, 0)
	client := route.join(Options{Create: true})
	route.cut()
	route.Advance(retryPause / 2)
	client.Leave()
	route.Advance(time.Minute)
	if status := client.Status(); status.Link != Ended || status.Reason != Left {
		t.Errorf("it has %+v", status)
	}
}
