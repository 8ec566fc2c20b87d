package lobby

import (
	"slices"
	"time"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/party"
	"recess/widgets/sound"
)

const (
	// linePause is how long a line of news shows before the next may take its place.
	linePause = 1200 * time.Millisecond
	// mostWaitingLines keeps a chatty room from falling behind.
	mostWaitingLines = 4
)

// news are the lines that wait to be shown over the room or its match.
type news struct {
	waiting []string
	shown   time.Time
	// lastSaid is the number of the latest phrase that has been taken.
	lastSaid int
}

func (n *news) add(line string) {
	n.waiting = append(n.waiting[max(len(n.waiting)+1-mostWaitingLines, 0):], line)
}

var refusals = map[party.Reason]text.ID{
	party.TooOften: "online.too-often", party.Unsupported: "online.unsupported", party.RoomFull: "online.no-more-watchers",
}

// tellNews puts what has changed since an earlier status into words and sounds.
func (l *Lobby) tellNews(before party.Status) {
	s := l.stay
	now := s.status
	for _, said := range now.Said {
		if said.Number > s.news.lastSaid {
			s.news.lastSaid = said.Number
			s.news.add(text.Fill("online.said", text.Values{"Name": nameIn(now, said.ID), "Phrase": text.Get(phrases[said.Phrase])}))
			l.chime(sound.Spoken)
		}
	}
	if says, worded := refusals[now.Refusal]; worded && now.Refusals != before.Refusals {
		s.news.add(text.Get(says))
	}
	if before.You != 0 && !s.alone() {
		l.tellOfPeople(before)
	}
	if at := l.host.Clock.Now(); len(s.news.waiting) > 0 && at.Sub(s.news.shown) >= linePause {
		l.view.announce(s.news.waiting[0])
		s.news.waiting, s.news.shown = s.news.waiting[1:], at
	}
}

func (l *Lobby) tellOfPeople(before party.Status) {
	s := l.stay
	switch {
	case s.status.Host == before.Host:
	case s.hosting():
		s.news.add(text.Get("online.you-host"))
	default:
		s.news.add(text.Fill("online.new-host", text.Values{"Name": nameIn(s.status, s.status.Host)}))
	}
	people := func(status party.Status) (all, ready int) {
		for _, m := range slices.Concat(status.Seats, status.Watchers) {
			if m.Bot {
				continue
			}
			if all++; m.Ready {
				ready++
			}
		}
		return all, ready
	}
	were, wereReady := people(before)
	switch are, ready := people(s.status); {
	case are > were:
		l.chime(sound.Joined)
	case are < were:
		l.chime(sound.Parted)
	case ready > wereReady:
		l.chime(sound.Readied)
	}
}

// chime is heard on other pages too, where it calls a waiting host back.
func (l *Lobby) chime(news sound.News) { l.host.Sound.Room(news) }

func (l *Lobby) sayCommands() (commands []screen.Command) {
	client := l.stay.client
	for _, phrase := range party.Phrases() {
		commands = append(commands, screen.Command{Label: text.Get(phrases[phrase]), Run: func() { client.Say(phrase) }})
	}
	return commands
}

func (l *Lobby) sayPanel() ui.Panel {
	panel := ui.Panel{Title: text.Get("online.say-title"), Back: l.goHome}
	for i, command := range l.sayCommands() {
		panel.Options = append(panel.Options, ui.Option{Label: command.Label, Beside: i%2 == 1, Run: func() {
			command.Run()
			l.goHome()
		}})
	}
	panel.Options = append(panel.Options, ui.Option{Label: text.Get("button.back"), Run: l.goHome})
	return panel
}

func (l *Lobby) sayOption() ui.Option {
	return ui.Option{Label: text.Get("online.say"), Beside: true, Run: l.goTo(sayPage)}
}
