<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for path in parts %}
<sitemap><loc>{{ root }}{{ path }}</loc></sitemap>
{% endfor %}
</sitemapindex>
