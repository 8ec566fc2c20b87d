// Package text holds every word that the window shows, in catalogues that can be translated.
package text

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2/lang"
	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// ID names a message in the catalogues.
type ID string

// Values fills the {{.Name}} gaps of a message. What goes in stays plain text.
type Values map[string]string

// The catalogues are named TOPIC.LANGUAGE.toml.
//
//go:embed catalogues
var catalogues embed.FS

// bundles holds each language's messages, and the English ones for any that it lacks. Each is read when first needed.
var bundles = map[Language]func() *i18n.Bundle{
	English: sync.OnceValue(func() *i18n.Bundle { return load(English) }),
	Chinese: sync.OnceValue(func() *i18n.Bundle { return load(English, Chinese) }),
}

func load(languages ...Language) *i18n.Bundle {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, l := range languages {
		paths, _ := fs.Glob(catalogues, "catalogues/*."+string(l)+".toml")
		for _, path := range paths {
			if _, err := bundle.LoadMessageFileFS(catalogues, path); err != nil {
				panic(err) // an embedded file, which the tests of this package read
			}
		}
	}
	return bundle
}

// Language is the tag of a language that has catalogues.
type Language string

// The languages. SystemLanguage is the system's, or English if that has no catalogues.
const (
	SystemLanguage Language = ""
	English        Language = "en"
	Chinese        Language = "zh-Hans"
)

var chosen atomic.Pointer[i18n.Localizer]

// Preload reads the English messages in the background, for the likely case that they are wanted.
func Preload() { go bundles[English]() }

// OfSystem returns the language that SystemLanguage stands for.
func OfSystem() Language {
	if strings.HasPrefix(lang.SystemLocale().String(), "zh") {
		return Chinese
	}
	return English
}

// SetLanguage chooses the language of the messages that are asked for from now on.
func SetLanguage(l Language) {
	if l == SystemLanguage {
		l = OfSystem()
	}
	if bundles[l] == nil { // a stored choice may be a newer version's
		l = English
	}
	chosen.Store(i18n.NewLocalizer(bundles[l](), string(l)))
}

func localizer() *i18n.Localizer {
	if chosen.Load() == nil {
		SetLanguage(SystemLanguage)
	}
	return chosen.Load()
}

// Get returns a message.
func Get(id ID) string { return Fill(id, nil) }

// All is Get for each of some messages.
func All(ids []ID) (all []string) {
	for _, id := range ids {
		all = append(all, Get(id))
	}
	return all
}

// Fill returns a message with its gaps filled.
func Fill(id ID, values Values) string {
	return localize(&i18n.LocalizeConfig{MessageID: string(id), TemplateData: values})
}

// Count returns the form of a message that suits n, with n in its {{.Count}} gap.
func Count(id ID, n int64) string {
	return localize(&i18n.LocalizeConfig{MessageID: string(id), PluralCount: n, TemplateData: Values{"Count": Number(n)}})
}

func localize(config *i18n.LocalizeConfig) string {
	// An error comes with the English text too, where a translation lacks the message.
	if message, _ := localizer().Localize(config); message != "" {
		return message
	}
	return config.MessageID
}

// Number writes a whole number.
func Number[N int | int64](n N) string { return fmt.Sprint(n) }

// Numbered names a level or a mission together with its number.
func Numbered(number int, name ID) string {
	return Fill("panel.numbered", Values{"Number": Number(number), "Name": Get(name)})
}

// Seconds writes a time to the millisecond, with its unit.
func Seconds(d time.Duration) string {
	return Fill("unit.seconds", Values{"Seconds": BareSeconds(d)})
}

// BareSeconds is Seconds without the unit.
func BareSeconds(d time.Duration) string {
	ms := d.Milliseconds()
	return fmt.Sprintf("%d.%03d", ms/1000, ms%1000)
}

// Minutes writes a time as minutes and seconds.
func Minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

// Date writes a day in the local time zone.
func Date(t time.Time) string { return t.Local().Format(time.DateOnly) }
