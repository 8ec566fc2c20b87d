package link

import (
	"testing"
	"time"
)

func TestTheLeadIgnoresAStallIsBoundedAndSurvivesSleep(t *testing.T) {
	const ms = time.Millisecond
	var timing timing
	ping := func(count int, offset, oneWay time.Duration) time.Duration {
		for range count {
			timing.add(0, offset+oneWay, 2*oneWay)
		}
		return timing.Aim - offset
	}
	if steady, stalled := ping(20, time.Hour, 75*ms), ping(3, time.Hour, 500*ms); steady != 75*ms+frameMargin || stalled != steady {
		t.Errorf("the lead is %v, and %v after a stall", steady, stalled)
	}
	if far := ping(timingSamples, time.Hour, 400*ms); far != MaxLead {
		t.Errorf("on a slow line the lead is %v", far)
	}
	if woken := ping(1, 2*time.Hour, 5*ms); woken != 5*ms+frameMargin {
		t.Errorf("after a sleep the lead is %v", woken)
	}
}
