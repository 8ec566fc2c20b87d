package online

import (
	"errors"
	"slices"
	"testing"
)

var addressCases = map[string]string{
	"192.168.1.5":                     "192.168.1.5",
	" 192.168.1.5:9000 \n":            "192.168.1.5:9000",
	"192.168.1.5 kx7mpd":              "192.168.1.5/KX7MPD",
	"192.168.1.5 379379":              "192.168.1.5/379379",
	"192.168.1.5/KX7MPD.":             "192.168.1.5/KX7MPD",
	"192. 168. 1. 5 : 9000 / kx7 mpd": "192.168.1.5:9000/KX7MPD",
	"192.168.1.5, code: KX7-MPD":      "192.168.1.5/KX7MPD",
	"192.168.1.5: KX7MPD":             "192.168.1.5/KX7MPD",
	"192.168.1.5: 7KXMPD":             "192.168.1.5/7KXMPD",
	"KX7MPD 192.168.1.5":              "192.168.1.5/KX7MPD",
	"kx7mpd@192.168.1.5:9000":         "192.168.1.5:9000/KX7MPD",
	"１９２。１６８。１。５：９０００／ｋｘ７ｍｐｄ":               "192.168.1.5:9000/KX7MPD",
	"WS://Ann-PC.local:9000/Rooms/kx7mpd/":  "ann-pc.local:9000/KX7MPD",
	"<https://Play.Example.org/rooms/abcd>": "wss://play.example.org/ABCD",
	"wss:// play.example.org/rooms/":        "wss://play.example.org",
	"http://play.example.org/":              "play.example.org",
	"play.example.org:443#abcd":             "wss://play.example.org:443/ABCD",
	"bücher.example room":                   "xn--bcher-kva.example/ROOM",
	"localhost abcd":                        "localhost/ABCD",
	"::1":                                   "[::1]",
	"::1 379379":                            "[::1]/379379",
	"2001:DB8::5/abcd":                      "[2001:db8::5]/ABCD",
	"[2001:db8::5] : 9000 abcd":             "[2001:db8::5]:9000/ABCD",
	"ws://[fe80::1%25eth0]/rooms/abcd":      "[fe80::1%eth0]/ABCD",
	"fe80::1%25 abcd":                       "[fe80::1%25]/ABCD",
	"fe80::1%Ethernet":                      "[fe80::1%Ethernet]",
}

func TestAddressesAreReadAsPeopleGiveThem(t *testing.T) {
	for text, want := range addressCases {
		if got, err := ParseAddress(text); err != nil || got.String() != want {
			t.Errorf("%q is read as %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestABadAddressNamesItsFault(t *testing.T) {
	for text, want := range map[string]error{
		"": ErrBadHost, " / ": ErrBadHost, "192.168.1": ErrBadHost, "192.168.1.300": ErrBadHost, "a!b": ErrBadHost, "1::2::3": ErrBadHost,
		"host:0": ErrBadPort, "host:65536": ErrBadPort, "host:port": ErrBadPort,
		"host/abc": ErrBadCode, "host/ab%cd": ErrBadCode, "host ABCDEFGHIJKLM": ErrBadCode,
	} {
		if got, err := ParseAddress(text); !errors.Is(err, want) {
			t.Errorf("%q is read as %q, %v; want %v", text, got, err, want)
		}
	}
}

func TestWhereAnAddressLeads(t *testing.T) {
	for text, want := range map[string][]string{
		"192.168.1.5/abcd":       {"ws://192.168.1.5:7654/rooms/ABCD"},
		"ann-pc.local/abcd":      {"ws://ann-pc.local:7654/rooms/ABCD"},
		"fe80::1%eth0/abcd":      {"ws://[fe80::1%25eth0]:7654/rooms/ABCD"},
		"example.org:9000/abcd":  {"ws://example.org:9000/rooms/ABCD"},
		"wss://example.org/abcd": {"wss://example.org:443/rooms/ABCD"},
		"example.org/abcd":       {"wss://example.org:443/rooms/ABCD", "ws://example.org:7654/rooms/ABCD"},
	} {
		address, err := ParseAddress(text)
		if got := address.urls(); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q leads to %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestNewCodesAreValidAndDiffer(t *testing.T) {
	first, second := NewCode(), NewCode()+NewCode()
	if read, err := ParseCode(first); err != nil || read != first || second == first+first {
		t.Errorf("got %q and %q: %v", first, second, err)
	}
}

func FuzzParseAddress(f *testing.F) {
	for text := range addressCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		address, err := ParseAddress(text)
		if err != nil {
			return
		}
		if again, err := ParseAddress(address.String()); err != nil || again != address {
			t.Errorf("%q is %#v, whose text is read as %#v, %v", text, address, again, err)
		}
	})
}
