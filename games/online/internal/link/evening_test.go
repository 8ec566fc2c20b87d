package link_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/link"
	"recess/games/online/internal/netsim"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// evening is a room of people on slow lines. The first is its host.
type evening struct {
	*netsim.Network
	t      *testing.T
	routes []*netsim.Route
	people []*link.Client
}

func gather(t *testing.T, names ...string) *evening {
	e := &evening{Network: newNetwork(t), t: t}
	for i, name := range names {
		e.routes = append(e.routes, e.Route(oneWay, jitter))
		e.people = append(e.people, e.routes[i].Join(link.Options{Name: name, Games: joining.Games, Create: i == 0}))
	}
	return e.settle()
}

func (e *evening) settle() *evening {
	e.Advance(time.Second)
	return e
}

func (e *evening) pick(game string, settings goal) {
	e.t.Helper()
	settings.Game = game
	if err := e.people[0].Pick(game, settings); err != nil {
		e.t.Fatal(err)
	}
	e.settle()
}

func (e *evening) start() {
	for _, person := range e.people {
		if _, seated := person.Status().Seat(); seated {
			person.SetReady(true)
		}
	}
	e.settle().people[0].Start()
	e.settle()
}

func (e *evening) add(person, more int) {
	match := e.people[person].Status().Match
	match.Send(match.Game+"_add", more)
	e.settle()
}

// expectRoom takes the names of the seats, a bar, and those of the watchers.
func (e *evening) expectRoom(seenBy int, want string) {
	e.t.Helper()
	status := e.settle().people[seenBy].Status()
	var names []string
	for _, m := range slices.Concat(status.Seats, []link.Member{{Name: "|"}}, status.Watchers) {
		if m.Bot {
			m.Name = "bot"
		}
		names = append(names, m.Name+strings.Repeat("*", m.Won))
	}
	if got := strings.Join(names, " "); got != want {
		e.t.Errorf("the room is %q, want %q", got, want)
	}
}

func (e *evening) expectRefusal(person int, want wire.Reason, ask func(*link.Client)) {
	e.t.Helper()
	before := e.people[person].Status().Refusals
	ask(e.people[person])
	if status := e.settle().people[person].Status(); status.Refusals != before+1 || status.Refusal != want {
		e.t.Errorf("%d refusals, the last %q; want one with %q", status.Refusals-before, status.Refusal, want)
	}
}

func TestOneRoomPlaysSeveralGamesAndKeepsATally(t *testing.T) {
	e := gather(t, "Ann", "Bo", "Cy")
	e.people[0].AddBot(wire.Hard)
	e.start()
	e.add(2, 3)
	e.expectRoom(0, "Ann Bo Cy* bot |")

	e.pick("duel", goal{Sum: 5})
	e.expectRoom(2, "Ann Bo | Cy*")
	e.people[1].Stand()
	e.expectRoom(1, "Ann Cy* | Bo")
	e.start()
	e.add(1, 5) // a watcher's
	e.add(2, 4)
	if status := e.people[1].Status(); !status.Live || status.Match.Game != "duel" || *status.Match.Follower.(*sum) != (sum{Match: 2, Edition: 1, Sum: 4}) {
		t.Fatalf("the watcher follows %+v", status.Match.Follower)
	}
	e.expectRefusal(0, wire.NotNow, func(c *link.Client) { c.Status().Match.Send("duel_add", 0) })
	e.add(2, 1)
	e.people[1].Sit()
	for _, game := range []string{"crowd", "duel", "crowd"} {
		_ = e.people[0].Pick(game, nil)
	}
	e.expectRoom(0, "Ann Cy** Bo |")
	status := e.people[1].Status()
	if status.Settings != (goal{"crowd", 3}) || status.Seats[0].Played != 2 || status.Seats[2].Played != 1 || status.You != 2 {
		t.Errorf("Bo has %+v", status)
	}
}

func TestTheHostEndsAMatchWhichCountsForNobody(t *testing.T) {
	e := gather(t, "Ann", "Bo")
	e.start()
	e.expectRefusal(1, wire.NotHost, (*link.Client).End)
	e.people[0].End()
	status := e.settle().people[1].Status()
	if status.Playing || status.Live || !status.CutShort || status.Seats[1].Played != 0 || status.Match.Send("crowd_add", 1) {
		t.Errorf("the guest has %+v", status)
	}
	if e.start(); e.people[1].Status().CutShort || !e.people[1].Status().Live {
		t.Errorf("in the next match the guest has %+v", e.people[1].Status())
	}
}

func TestWhoeverIsConnectedTakesOverFromAHostWhoIsGone(t *testing.T) {
	e := gather(t, "Ann", "Bo", "Cy")
	e.start()
	for _, route := range e.routes[:2] {
		route.Down = true
		route.Cut()
		e.Advance(netsim.Grace / 2)
	}
	e.routes[1].Down = false
	e.expectRoom(2, "bot Bo Cy |")
	e.people[2].End()
	e.expectRoom(1, "Bo Cy |")
}

func TestATokenGivesANewClientTheSeatAndTheMatch(t *testing.T) {
	e := gather(t, "Ann", "Bo")
	e.start()
	e.add(1, 2)
	e.people[1] = e.Route(oneWay, jitter).Join(link.Options{Games: joining.Games, Token: e.people[1].Status().Token})
	e.add(1, 1)
	e.expectRoom(1, "Ann Bo* |")
}

func TestNamesAndPhrasesArePassedOnButNotTooOften(t *testing.T) {
	e := gather(t, "Ann", "Bo")
	e.people[1].Rename(" Bob\n")
	for _, phrase := range wire.Phrases()[:3] {
		e.people[1].Say(phrase)
	}
	e.expectRefusal(1, wire.TooOften, func(c *link.Client) { c.Rename("Bobby") })
	e.expectRefusal(0, wire.Unknown, func(c *link.Client) { c.Say("anything else") })
	e.expectRoom(0, "Ann Bob |")
	if said := e.people[0].Status().Said; len(said) != 3 || said[2] != (link.Said{Number: 3, ID: 2, Phrase: wire.Phrases()[2]}) {
		t.Errorf("the host has heard %v", said)
	}
}

func TestEachPlayerHasAChoiceForEachGame(t *testing.T) {
	e := gather(t, "Ann", "Bo")
	e.people[1].Choose(1)
	e.expectRefusal(1, wire.BadSettings, func(c *link.Client) { c.Choose(2) })
	for game, want := range map[string]int{"duel": 0, "crowd": 1} {
		if e.pick(game, goal{Sum: 1}); e.people[0].Status().Seats[1].Choice != want {
			t.Errorf("for %s the seats are %+v", game, e.people[0].Status().Seats)
		}
	}
}

func TestAMatchIsPlayedInTheEditionThatEveryoneHas(t *testing.T) {
	e := gather(t, "Ann")
	e.people = append(e.people, e.Route(0, 0).Join(link.Options{Games: []link.Game{counting("crowd", 4, 1)}}))
	e.expectRefusal(0, wire.Unsupported, func(c *link.Client) { _ = c.Pick("duel", nil) })
	e.expectRefusal(0, wire.Unsupported, func(c *link.Client) { _ = c.Pick("crowd", goal{"crowd", 100}) })
	if e.start(); e.people[0].Status().Match.Follower.(*sum).Edition != 1 {
		t.Error("the match is of an edition that the guest lacks")
	}
}

func TestARoomOfOneNeedsNoNetworkAndIsLeftAtOnce(t *testing.T) {
	var manual clock.Manual
	client := link.Alone(joining, &manual, func() uint64 { return 1 })
	manual.Advance(0)
	client.AddBot(wire.Easy)
	client.Start()
	manual.Advance(time.Hour)
	client.Status().Match.Send("crowd_add", 3)
	if manual.Advance(0); client.Status().Seats[0].Won != 1 {
		t.Errorf("it has %+v", client.Status())
	}
	for _, leaver := range []*link.Client{client, link.Alone(joining, &manual, nil)} {
		if leaver.Leave(); leaver.Status().Reason != wire.Left {
			t.Errorf("it has %+v", leaver.Status())
		}
	}
}

// deafPeer is a member whose requests a fuzzer writes.
type deafPeer struct{ _ int } // peers of no size would be equal

func (*deafPeer) Send([]byte)              {}
func (*deafPeer) Dismiss(wire.Reason)      {}
func (*deafPeer) RoundTrip() time.Duration { return 0 }

// FuzzRequests has three people, of whom the first is the host, send any lines in turn while a real client looks on.
func FuzzRequests(f *testing.F) {
	f.Add(`{"pick":{"game":"duel"}}
{"stand":{}}
{"ready":true}
{"start":{}}
{"say":"oops"}
{"duel_add":1}
{"end":{}}
{"rename":"\n"}
{"choose":1}
{"leave":{}}
{"pick":{"game":"crowd","settings":{"Game":"crowd","Sum":2}}}`)
	f.Fuzz(func(t *testing.T, lines string) {
		n, peers := newNetwork(t), []*deafPeer{{}, {}, {}}
		hello := wire.Hello{Games: room.Games{crowd.Served, duel.Served}.Editions()}
		n.Open(peers[0], hello)
		for _, peer := range peers[1:] {
			n.Room.Admit(peer, hello)
		}
		witness := n.Route(0, 0).Join(joining)
		for i, line := range strings.Split(lines, "\n") {
			if request, err := wire.DecodeRequest([]byte(line)); err == nil {
				n.Room.Handle(peers[i%len(peers)], request)
			}
			n.Advance(100 * time.Millisecond)
			status := witness.Status()
			if status.Reason == wire.Removed {
				return
			}
			members := slices.Concat(status.Seats, status.Watchers)
			if status.Link != link.Connected || len(status.Seats) > status.MostSeats || link.IndexOf(members, status.Host) < 0 {
				t.Fatalf("after %s the witness has %+v", line, status)
			}
		}
	})
}

func TestMembersKeepTheirNumbersWhenASeatEmpties(t *testing.T) {
	e := gather(t, "Ann", "Bo", "Cy")
	expect := func(want ...int) {
		t.Helper()
		var got []int
		for _, m := range e.settle().people[0].Status().Seats {
			got = append(got, m.Number)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the seats have the numbers %v, want %v", got, want)
		}
	}
	e.people[0].AddBot(wire.Hard)
	expect(1, 2, 3, 4)
	e.people[1].Stand()
	expect(1, 3, 4)
	e.people[1].Sit()
	expect(1, 3, 4, 2)
	e.people[0].Remove(e.people[2].Status().You)
	expect(1, 4, 2)
	e.people[0].AddBot(wire.Easy)
	expect(1, 4, 2, 3)
	e.start()
	e.people[0].Remove(e.people[1].Status().You)
	expect(1, 4, 2, 3) // with a bot in Bo's place
}
