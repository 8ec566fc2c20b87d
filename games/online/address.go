package online

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"

	"recess/games/online/internal/wire"
)

// DefaultPort is where a server listens unless it is told otherwise.
const DefaultPort = 7654

const tlsPort = 443

// The errors of [ParseAddress] and [ParseCode].
var (
	ErrBadHost = errors.New("not the name or address of a server")
	ErrBadPort = errors.New("a port is a number from 1 to 65535")
	ErrBadCode = errors.New("a room code is 4 to 12 letters and digits")
)

// Address says where a room is.
type Address struct {
	// Host is a name in lower case, or an IP address with no brackets.
	Host string
	// Port is zero if none was given.
	Port uint16
	TLS  bool
	// Code is in upper case, or empty if none was given.
	Code string
}

// NewCode returns a random room code. It has no vowels, which could spell
// something, and no signs that look like others.
func NewCode() string {
	const signs = "CDFHJKMNPRTWX379" // sixteen, so that all are equally likely
	code := make([]byte, 6)
	rand.Read(code)
	for i := range code {
		code[i] = signs[int(code[i])%len(signs)]
	}
	return string(code)
}

// ParseCode reads a room code in any letter case, with any spaces and hyphens.
func ParseCode(text string) (string, error) {
	code := strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(norm.NFKC.String(text), "-", "")), ""))
	if !wire.ValidCode(code) {
		return "", ErrBadCode
	}
	return code, nil
}

var (
	spacedSign  = regexp.MustCompile(`\s*(\.|://|\]\s*:)\s*|\s*(:)\s*(\d+\b)`)
	schemeStart = regexp.MustCompile(`^(?i)(ws|http)(s?)://`)
	// A URL spells the sign before a zone as %25, but on Windows 25 may be the zone itself.
	escapedZone = regexp.MustCompile(`%25([A-Za-z])`)
	zoneName    = regexp.MustCompile(`^[\w.-]*$`)
	hostName    = regexp.MustCompile(`^([a-z0-9_-]+\.)*[a-z0-9_-]*[a-z_][a-z0-9_-]*$`)
)

// ParseAddress reads an address as people pass it on: a name or an IP address,
// with or without a scheme, a port and a room code, in any letter case and with
// stray spaces. It looks nothing up.
func ParseAddress(text string) (Address, error) {
	text = strings.ReplaceAll(norm.NFKC.String(text), "。", ".")
	text = spacedSign.ReplaceAllStringFunc(strings.Trim(text, " \t\r\n\"'“”<>().,;"), func(sign string) string {
		return strings.Join(strings.Fields(sign), "")
	})
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n,;@", r) })
	if len(words) == 0 {
		return Address{}, ErrBadHost
	}
	// The code may come first, if the address is plainly one.
	at := max(slices.IndexFunc(words, func(word string) bool { return strings.ContainsAny(strings.TrimSuffix(word, ":"), ".:") }), 0)
	place := words[at]
	words = slices.Delete(words, at, at+1)

	var address Address
	if scheme := schemeStart.FindStringSubmatch(place); scheme != nil {
		address.TLS, place = scheme[2] != "", place[len(scheme[0]):]
	}
	server, path := place, ""
	if end := strings.IndexAny(place, "/#"); end >= 0 {
		server, path = place[:end], place[end:]
	}
	if err := address.setServer(server); err != nil {
		return Address{}, err
	}
	address.TLS = address.TLS || address.Port == tlsPort
	if err := address.setCode(path + " " + strings.Join(words, " ")); err != nil {
		return Address{}, err
	}
	return address, nil
}

func (a *Address) setServer(server string) error {
	host, port, err := net.SplitHostPort(server)
	if err != nil { // no port, as with an IPv6 address with no brackets
		host = strings.Trim(server, "[]")
	} else if port != "" {
		number, err := strconv.ParseUint(port, 10, 16)
		if err != nil || number == 0 {
			return ErrBadPort
		}
		a.Port = uint16(number)
	}
	if ip, err := netip.ParseAddr(escapedZone.ReplaceAllString(host, "%$1")); err == nil && zoneName.MatchString(ip.Zone()) {
		a.Host = ip.String()
		return nil
	}
	if a.Host = strings.ToLower(strings.TrimSuffix(host, ".")); !hostName.MatchString(a.Host) {
		if a.Host, err = idna.ToASCII(a.Host); err != nil || !hostName.MatchString(a.Host) {
			return ErrBadHost
		}
	}
	return nil
}

func (a *Address) setCode(text string) (err error) {
	words := strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool { return strings.ContainsRune(" /#:", r) })
	for len(words) > 1 && slices.Contains([]string{"ROOMS", "ROOM", "CODE"}, words[0]) {
		words = words[1:]
	}
	if len(words) > 0 && !strings.EqualFold(strings.TrimSpace(text), wire.RoomsPath) {
		a.Code, err = ParseCode(strings.Join(words, ""))
	}
	return err
}

// String returns the address in a form that [ParseAddress] reads.
func (a Address) String() string {
	text := a.Host
	if strings.Contains(text, ":") {
		text = "[" + text + "]"
	}
	if a.Port != 0 {
		text += ":" + strconv.Itoa(int(a.Port))
	}
	if a.TLS {
		text = "wss://" + text
	}
	if a.Code != "" {
		text += "/" + a.Code
	}
	return text
}

// urls returns where to connect, in the order to try. A bare name on the
// internet may be a proxy with TLS or a server on its own, and a player cannot be expected to know.
func (a Address) urls() []string {
	at := func(scheme string, usual uint16) string {
		host := net.JoinHostPort(a.Host, strconv.Itoa(int(cmp.Or(a.Port, usual))))
		return (&url.URL{Scheme: scheme, Host: host, Path: wire.RoomsPath + a.Code}).String()
	}
	_, notAnIP := netip.ParseAddr(a.Host)
	switch {
	case a.TLS:
		return []string{at("wss", tlsPort)}
	case a.Port == 0 && notAnIP != nil && strings.Contains(a.Host, ".") && !strings.HasSuffix(a.Host, ".local"):
		return []string{at("wss", tlsPort), at("ws", DefaultPort)}
	default:
		return []string{at("ws", DefaultPort)}
	}
}
