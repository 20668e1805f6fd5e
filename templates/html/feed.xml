<?xml version="1.0" encoding="UTF-8"?>
{% from "html/history.html" import notes %}
{% set name = manual.name | xml_text %}
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ root }}</id>
<title>{{ name }}</title>
<author><name>{{ name }}</name></author>
<link rel="self" href="{{ root }}{{ urls.FEED }}"/>
<link href="{{ root }}{{ urls.CHANGES }}"/>
<updated>{{ entries[0].attributes.updated if entries else "1970-01-01" }}T00:00:00Z</updated>
{% for entry in entries %}
<entry>
<id>{{ root }}{{ urls.short_link(entry.id) }}</id>
<title>{{ entry.id }} {{ entry.title }}{{ " (retired)" if entry.retired else "" }}</title>
<link href="{{ link(entry.id) }}"/>
<updated>{{ entry.attributes.updated }}T00:00:00Z</updated>
<summary>{{ entry.summary }}</summary>
  {% set said = notes(entry, corpus, changes, link) %}
  {% if said %}
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>{{ entry.summary }}</p>{{ said | xml_text | safe }}</div></content>
  {% endif %}
</entry>
{% endfor %}
</feed>
