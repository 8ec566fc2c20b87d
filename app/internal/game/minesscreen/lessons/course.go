// Package lessons is Minesweeper's course: an example for each topic, practice, and a drill against the clock.
package lessons

import (
	"time"

	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/storage"
)

// course gives each lesson its key in the store, and its words.
var course = [drill.Topics]struct {
	stored         string
	name, teaching text.ID
}{
	drill.OneNumber:    {"one-number", "lesson.one-number", "teaching.one-number"},
	drill.Chording:     {"chording", "lesson.chording", "teaching.chording"},
	drill.OneOne:       {"one-one", "lesson.one-one", "teaching.one-one"},
	drill.OneTwo:       {"one-two", "lesson.one-two", "teaching.one-two"},
	drill.OneTwoOne:    {"one-two-one", "lesson.one-two-one", "teaching.one-two-one"},
	drill.OneTwoTwoOne: {"one-two-two-one", "lesson.one-two-two-one", "teaching.one-two-two-one"},
	drill.Reduction:    {"reduction", "lesson.reduction", "teaching.reduction"},
	drill.Chains:       {"chains", "lesson.chains", "teaching.chains"},
	drill.Counting:     {"counting", "lesson.counting", "teaching.counting"},
	drill.Guessing:     {"guessing", "lesson.guessing", "teaching.guessing"},
}

const shelfName = "mines-lessons"

// Name is a lesson's title.
func Name(topic drill.Topic) string { return text.Get(course[topic].name) }

func heading(topic drill.Topic) string {
	return text.Fill("lessons.heading", text.Values{"Number": text.Number(int(topic) + 1), "Name": Name(topic)})
}

func task(topic drill.Topic) string {
	switch topic {
	case drill.Chording:
		return text.Get("lessons.task-chord")
	case drill.Guessing:
		return text.Get("lessons.task-guess")
	default:
		return text.Get("lessons.task")
	}
}

func (p *page) best(topic drill.Topic) (time.Duration, bool) {
	item, ok := p.Host.Records.Shelf(shelfName).Get(course[topic].stored)
	return time.Duration(-item.Merit), ok
}

func (p *page) keepTime(topic drill.Topic, taken time.Duration) {
	p.Host.Records.Shelf(shelfName).Put(storage.Item{Key: course[topic].stored, Merit: -int64(taken)})
}

// coursePanel lists the lessons, and highlights the first whose drill has no time yet.
func (p *page) coursePanel() ui.Panel {
	panel := ui.Panel{Title: text.Get("lessons.title"), Default: -1}
	for topic := range drill.Topic(drill.Topics) {
		option := ui.Option{Label: heading(topic), Note: "–", Run: func() { p.begin(topic) }}
		if best, ok := p.best(topic); ok {
			option.Note = text.Seconds(best)
		} else if panel.Default < 0 {
			panel.Default = int(topic)
		}
		panel.Options = append(panel.Options, option)
	}
	panel.Default = max(panel.Default, 0)
	if !ui.OnPhone() { // whose bar has a cross, and whose screen just holds the ten
		panel.Options = append(panel.Options, ui.Option{Label: text.Get("lessons.close"), Run: p.leave})
	}
	return panel
}

func (p *page) pausePanel() ui.Panel {
	return ui.Panel{Title: text.Get("panel.paused"), Options: []ui.Option{
		{Label: text.Get("panel.resume"), Run: p.resume}, {Label: text.Get("shared.restart"), Run: p.startDrill},
	}}
}

// resultPanel tells a drill's time against the best before it, which is 0 if there was none.
func (p *page) resultPanel(taken, before time.Duration) ui.Panel {
	panel := ui.Panel{Title: text.Seconds(taken), Subtitle: text.Get("lessons.first-time"), Back: p.showCourse}
	switch {
	case before == 0:
	case taken < before:
		panel.Subtitle = text.Fill("lessons.new-best", text.Values{"By": text.Seconds(before - taken)})
	default:
		panel.Subtitle = text.Fill("lessons.best", text.Values{"Time": text.Seconds(before)})
	}
	panel.Subtitle = Name(p.topic) + " · " + panel.Subtitle
	if next := p.topic + 1; next < drill.Topics {
		panel.Options = []ui.Option{{Label: text.Get("lessons.next"), Note: Name(next), Run: func() { p.begin(next) }}}
	}
	panel.Options = append(panel.Options,
		ui.Option{Label: text.Get("lessons.again"), Run: p.startDrill}, ui.Option{Label: text.Get("lessons.all"), Run: p.showCourse},
	)
	return panel
}
