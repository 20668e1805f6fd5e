<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for url, day in listed %}
<url><loc>{{ root }}{{ url }}</loc>{% if day %}<lastmod>{{ day }}</lastmod>{% endif %}</url>
{% endfor %}
</urlset>
