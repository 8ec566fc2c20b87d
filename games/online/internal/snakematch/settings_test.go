package snakematch

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"recess/games/snake"
)

func ownLevel() string {
	sketch := snake.PortalPack.Level(1)
	return string(sketch.File())
}

func TestTheDocsExplainEveryKey(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/reference/protocol-snake.md")
	if err != nil {
		t.Fatal(err)
	}
	var check func(reflect.Type)
	check = func(of reflect.Type) {
		if of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice {
			check(of.Elem())
		}
		for i := 0; of.Kind() == reflect.Struct && i < of.NumField(); i++ {
			if key, _, _ := strings.Cut(of.Field(i).Tag.Get("json"), ","); !strings.Contains(string(page), "`"+key+"`") {
				t.Errorf("the key %q of %s is not explained", key, of.Name())
			}
			check(of.Field(i).Type)
		}
	}
	for _, message := range []any{settingsJSON{}, Steer{}, Snapshot{}, Step{}} {
		check(reflect.TypeOf(message))
	}
}

func TestALevelLosesItsCommentsOnTheWayIn(t *testing.T) {
	sent, err := json.Marshal(Settings{Level: 1, Rounds: 1, Own: "; " + strings.Repeat("<", 5000) + "\n" + ownLevel()})
	if err != nil {
		t.Fatal(err)
	}
	if read, err := Game().ReadSettings(sent); err != nil || read.(Settings).Own != ownLevel() {
		t.Errorf("read %+v: %v", read, err)
	}
}

// FuzzSettings holds that whatever gets through can be played, by as many as it seats, and be sent on.
func FuzzSettings(f *testing.F) {
	own, _ := json.Marshal(Settings{Level: 12, Rounds: 1, Own: ownLevel()})
	f.Add(own)
	f.Add([]byte(`{"mode": "two_hands", "speed": "fast", "level": 12, "rounds": 15, "split": true, "pack": "gates", "tour": true}`))
	f.Add([]byte(`{"level": 1, "rounds": 1, "own": "###"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := Game().ReadSettings(data)
		if err != nil {
			return
		}
		settings := read.(Settings)
		if _, err := snake.New(settings.Config(settings.Needs(), Game().Seats(settings), 1)); err != nil {
			t.Errorf("%+v got through, and give %v", settings, err)
		}
		sent, _ := json.Marshal(settings)
		if again, err := Game().ReadSettings(sent); err != nil || again != read {
			t.Errorf("%s is read as %+v: %v", sent, again, err)
		}
	})
}
