package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/app/internal/example/taps"
	"recess/games/online"
	"recess/games/online/party"
	"recess/internal/must"
	"recess/internal/testkit"
)

// fourGames is the whole of the example's registration in this program.
func fourGames() gameList { return append(allGames(), taps.Headless()) }

// tapsFile is a replay of three taps. spoil may change the game behind its recorder's back.
func tapsFile(t *testing.T, spoil func(*taps.Game)) string {
	t.Helper()
	r := taps.Record()
	for range 3 {
		r.Tap()
	}
	for spoil(r.Game); !r.Game.Over(); {
		r.Tick()
	}
	data, err := r.Replay("Ann", time.Time{}).Encode()
	must.Succeed(t, err)
	return fileHolding(t, "taps.recess", string(data))
}

func TestAFourthGamesReplaysAreInspectedAndConverted(t *testing.T) {
	path, copied := tapsFile(t, func(*taps.Game) {}), filepath.Join(t.TempDir(), "copy.recess")
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"inspect", path}, 0, "Game    taps\nPlayer  Ann\nTime    1.000 s\nTaps    3\n"},
		{[]string{"convert", path, copied}, 0, ""},
		{[]string{"inspect", copied, "--json"}, 0, `{"format":"recess","game":"taps","player":"Ann","time_ms":1000,"taps":3}`},
		{[]string{"inspect", tapsFile(t, func(g *taps.Game) { g.Taps++ })}, 1, "fails its state check"},
		{[]string{"convert", path, copied + ".evf"}, 1, "can be written only as .recess"},
		{[]string{"mines", "review", path}, 1, "it is a replay of taps"},
	} {
		var out strings.Builder
		if status := fourGames().run(t.Context(), c.args, nil, &out, &out); status != c.status || !strings.Contains(out.String(), c.says) {
			t.Errorf("%v: status %d, and\n%s", c.args, status, &out)
		}
	}
	wantOneLineFailure(t, "a game that this Recess does not have", "inspect", path)
	if _, err := os.Stat(copied + ".evf"); err == nil {
		t.Error("a refused file was written")
	}
}

func TestAFourthGameIsPlayedOnAStandingServer(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	log, logged := io.Pipe()
	status := make(chan int)
	go func() { status <- fourGames().run(ctx, []string{"serve", "--listen", "127.0.0.1:0"}, nil, nil, logged) }()
	line, err := bufio.NewReader(log).ReadString('\n')
	must.Succeed(t, err)
	log.Close()
	address, err := online.ParseAddress(regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line) + "/TAPS")
	must.Succeed(t, err)
	enter := func(create bool) *party.Client {
		client := online.Join(address, party.Options{Create: create, Game: taps.Name, Games: []party.Game{taps.Room()}})
		t.Cleanup(client.Leave)
		testkit.Eventually(t, "a player is in", func() bool { return client.Status().Link == party.Connected })
		return client
	}

	host, guest := enter(true), enter(false)
	guest.SetReady(true)
	testkit.Eventually(t, "the guest is ready", func() bool {
		return slices.ContainsFunc(host.Status().Seats, func(m party.Member) bool { return m.ID == guest.Status().You && m.Ready })
	})
	host.Start()
	testkit.Eventually(t, "the match is on", func() bool { return guest.Status().Live && guest.Status().Match != nil })
	for range 2 {
		testkit.Eventually(t, "a tap is sent", guest.Status().Match.Follower.(*taps.Follower).Tap)
	}
	testkit.Eventually(t, "the host sees the guest win", func() bool {
		now := host.Status()
		return now.Match != nil && !now.Live && slices.Equal(now.Match.Follower.(*taps.Follower).Taps(), []int{0, 2})
	})
	if stop(); <-status != 0 {
		t.Error("the server failed")
	}
}
