package main

import (
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"recess/games/online/server"
)

// metrics is the server.Monitor for Prometheus. docs/reference/server.md lists what it has.
type metrics struct {
	registry                 *prometheus.Registry
	received, sent           prometheus.Counter
	receivedBytes, sentBytes prometheus.Counter
	ended                    *prometheus.CounterVec
	late                     prometheus.Histogram
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	counters := func(name, help, label string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	messages := counters("recess_messages_total", "Messages from and to clients.", "direction")
	bytes := counters("recess_message_bytes_total", "Bytes of messages from and to clients.", "direction")
	return &metrics{
		registry: registry,
		received: messages.WithLabelValues("received"), sent: messages.WithLabelValues("sent"),
		receivedBytes: bytes.WithLabelValues("received"), sentBytes: bytes.WithLabelValues("sent"),
		ended: counters("recess_connections_ended_total", "Connections that ended or were refused.", "reason"),
		late: with.NewHistogram(prometheus.HistogramOpts{
			Name: "recess_timer_late_seconds", Help: "How late the rooms' timers ran, such as the steps of Snake.",
			Buckets: []float64{.001, .002, .005, .01, .02, .05, .1, .5},
		}),
	}
}

func (m *metrics) Watch(census func() server.Census) {
	m.registry.MustRegister(censusCollector(census))
}
func (m *metrics) Ended(reason string)   { m.ended.WithLabelValues(reason).Inc() }
func (m *metrics) Late(by time.Duration) { m.late.Observe(by.Seconds()) }

func (m *metrics) Received(bytes int) {
	m.received.Inc()
	m.receivedBytes.Add(float64(bytes))
}

func (m *metrics) Sent(bytes int) {
	m.sent.Inc()
	m.sentBytes.Add(float64(bytes))
}

// serve answers on a listener of its own, which players need not reach, until it is told to stop.
func (m *metrics) serve(listener net.Listener, log *slog.Logger) (stop func() error) {
	const patience = 10 * time.Second
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	web := &http.Server{Handler: routes, ReadTimeout: patience, WriteTimeout: patience, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn)}
	go web.Serve(listener) //nolint:errcheck // it ends only by stop
	return web.Close
}

var (
	roomsGauge       = prometheus.NewDesc("recess_rooms", "Rooms that are open.", nil, nil)
	connectionsGauge = prometheus.NewDesc("recess_connections", "Clients that are connected.", nil, nil)
	matchesGauge     = prometheus.NewDesc("recess_matches", "Matches that are on.", []string{"game"}, nil)
)

type censusCollector func() server.Census

func (c censusCollector) Describe(to chan<- *prometheus.Desc) { prometheus.DescribeByCollect(c, to) }

func (c censusCollector) Collect(to chan<- prometheus.Metric) {
	census := c()
	to <- prometheus.MustNewConstMetric(roomsGauge, prometheus.GaugeValue, float64(census.Rooms))
	to <- prometheus.MustNewConstMetric(connectionsGauge, prometheus.GaugeValue, float64(census.Connections))
	for game, matches := range census.Matches {
		to <- prometheus.MustNewConstMetric(matchesGauge, prometheus.GaugeValue, float64(matches), game)
	}
}
