package storage_test

import (
	"testing"
	"time"

	"recess/storage"
)

// expectReplay takes an empty want for no replay.
func expectReplay(t *testing.T, s *storage.Store, id storage.ResultID, want string) {
	t.Helper()
	if got, ok := s.Replay(id); string(got) != want || ok != (want != "") {
		t.Errorf("the replay is %q, %v; want %q", got, ok, want)
	}
}

func lose(s *storage.Store, replay string) storage.ResultID {
	id, _ := s.AddResult(beginner, storage.Result{Lost: true, Replay: []byte(replay)})
	return id
}

func TestOnlyTheOldestSpareReplaysAreDropped(t *testing.T) {
	s := storage.Open("")
	defer s.Close()
	s.SetSpareBytes(10)
	hero, _ := s.AddResult(beginner, storage.Result{Time: time.Minute, Replay: []byte("a hero for a while")})
	for range storage.ListLength {
		win(s, "Bob", 10)
	}
	eleventh, _ := s.AddResult(beginner, storage.Result{Time: time.Hour, Replay: []byte("slow")})
	s.ResetHeroes(beginner)
	starred := lose(s, "star")
	s.Star(starred, true)
	older := lose(s, "older")
	expectReplay(t, s, eleventh, "slow")

	newer := lose(s, "newer")
	for id, want := range map[storage.ResultID]string{
		hero: "a hero for a while", starred: "star", eleventh: "", older: "older", newer: "newer",
	} {
		expectReplay(t, s, id, want)
	}

	s.Star(hero, false)
	s.Star(starred, false)
	expectReplay(t, s, starred, "star")
	lose(s, "next")
	expectReplay(t, s, starred, "")
	expectReplay(t, s, hero, "a hero for a while")
}

func TestLostAndUnrankedGamesAreHistoryButNotHeroes(t *testing.T) {
	s := open(t, played(t))
	expert := storage.List{Game: "mines", Board: "30x16/99/safe"}
	for _, r := range []storage.Result{{Lost: true}, {Unranked: true}} {
		for _, list := range []storage.List{beginner, expert} {
			if _, rank := s.AddResult(list, r); rank != 0 {
				t.Errorf("%+v has rank %d", r, rank)
			}
		}
	}
	expectHeroes(t, s, "Ann")
	if listed, all := s.Boards("mines"), s.PlayedBoards("mines"); len(listed) != 1 || len(all) != 2 || all[0] != expert.Board {
		t.Errorf("the boards with heroes are %q, and with history %q", listed, all)
	}
}
