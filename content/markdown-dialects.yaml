# How `delvepress import` rewrites other tools' Markdown as the kind that we print.

# Parts of the regular expressions below, which name them in capitals.
parts:
  READ_ALOUD: (?:quote|read|aloud|readaloud|read-aloud|boxed|descriptive)
  SIDEBAR: (?:note|monster|sidebar)
  WRAPPER: (?:div|p|center|section|figure|figcaption|details|summary|aside|article|ul|ol|hr)
  PICTURE_NAME: '(?:[^][()|\n]|\([^][()|\n]*\))+?\.(?:png|jpe?g|webp|svg|gif)'
  ICON: '(?:[\U0001f300-\U0001faff\u200d\ufe0f]|[\u2600-\u27bf]\ufe0f|<img [^<>]*/icons/[^<>]*>)'

# In order. What is found is dropped, unless there is text to `put` in its place, or it is rewritten `as` one of the
# things that generator/importing/dialects.py can write.
rewrites:
  # Furniture: an icon that opens a heading or a box, and another layout's contents and folios
  - find: '(?m)(^#+ \**|<aside>\s*)ICON+ *(?=\S)'
    put: '\1'
  - find: '(?ms)^\{\{toc\b.{0,20000}?^\}\}'
  - find: '<div class=["''](?:pageNumber[ \w]*|footnote)["'']>[^<\n]*</div>'

  # HTML
  - find: '(?is)<(style|script)\b.{0,50000}?</\1>'
  - find: '(?i)<img\b[^<>]*>'
    as: html-picture
  - find: '(?is)<table\b(?:(?!<table).)*?</table>'
    as: table
  - find: '(?is)<div class=["'']?READ_ALOUD\b[^>]*>(?P<words>.{0,5000}?)</div>'
    as: quotation
  - find: '(?is)<blockquote\b[^>]*>(?P<words>.{0,5000}?)</blockquote>'
    as: quotation
  - find: '(?i)<h([1-6])\b[^<>]*>(.{0,500}?)</h\1>'
    as: heading
  - find: '(?is)<aside\b[^>]*>(?P<words>.{0,5000}?)</aside>'
    as: sidebar
  - find: '(?i)<(b|strong)>( ?)(.{0,500}?)( ?)</\1>'
    put: '\2**\3**\4'
  - find: '(?i)<(i|em)>( ?)(.{0,500}?)( ?)</\1>'
    put: '\2*\3*\4'
  - find: '(?i)\n? {0,20}<li\b[^<>]*>'
    put: '\n- '
  - find: '(?i)</?(?:a|picture|source|iframe|span|font|u|sup|sub|small|big|mark|li)(?:\s[^<>]*)?>'
  - find: '(?i)</?WRAPPER(?:\s[^<>]*)?/?>'
    put: '\n\n'
  - find: '&(?:\w+|#\w+);'
    as: letter

  # Obsidian and wikis
  - find: '(?s)%%.*?%%'
  - find: '(?m)(?:^| )\^[\w-]{4,} *$|^(?:#[a-z][\w/-]* *)+$'  # a block's id, or a line of tags
  - find: '(?<=\S) ?\^\[([^][\n]+)\](?!\()'
    put: ' (\1)'
  - find: '(?i)!\[\[(PICTURE_NAME)(?:\\?\|[^]\n]*)?\]\]'
    as: wiki-picture
  - find: '!?\[\[(?!/)([^][\n]+)\]\]'
    as: wiki-name
  - find: '(?m)^( *(?:>[>* -]*)?>) ?\[!([\w-]+)[^]\n]*\][-+]? *(.*)$'
    as: callout
  - find: '==([^\s=](?:[^=\n]*[^\s=])?)=='
    put: '**\1**'

  # Homebrewery, Pandoc and Jekyll
  - find: '(?ms)^\{\{READ_ALOUD\S* *$(?P<words>.{0,5000}?)^\}\}'
    as: quotation
  - find: '(?ms)^::: *\{?\.?READ_ALOUD\b[^\n]*$(?P<words>.{0,5000}?)^:::'
    as: quotation
  - find: '(?ms)^\{\{SIDEBAR\S* *$(?P<words>.{0,9000}?)^\}\}'
    as: sidebar
  - find: '\{\{(?:pageNumber|footnote|logo)\b[^{}\n]*\}\}'
  - find: '\{\{ *site\.\w+ *\}\}|\{%\n?[^{}\n]*\n?%\}'
  - find: '\{\{[\w,:#%.-]+ *([^{}\n]*)\}\}'
    put: '\1'
  - find: '(?m)^(> )?(?:\{\{\S*|\}\}|:+|:::.*|\[TOC\]) *$'
    put: '\1'
  - find: '(?m)^(?:1\.|[-*]) TOC\n\{:toc\}|\{[:#.][^{}\n]*\}|(?<=\)) ?\{[a-z-]+[:=][^{}\n]*\}'
  - find: '(?<=\*) *:: *'
    put: ' '
  - find: '\A% *(.+)\n% *(.+)'  # Pandoc's title and author
    put: '# \1\n\nby \2\n'

  # Slips that other readers forgive
  - find: '(?m)^(\d{1,3}\.)(?=[A-Z][a-z])'
    put: '\1 '
  - find: '(?m)^(#{2,6})(?=[^\s#])'
    put: '\1 '
  - find: '(?m)^(?:#{1,6}|[-*]) *$\n?'
  - find: '(?<!\S)\*\*(\w[^*\n]{0,60}:) \*\*'
    put: '**\1** '
  - find: '(?m)^(\|.*[^|\s])\n(?=[^|\n]+\|)'  # Notion breaks a row inside a cell
    put: '\1<br>'
  - find: '(?im)^(?:#+ )?[*_]*(read.aloud(?: text)?:?)[*_:]* *\n+(?=>)'
    put: '> **\1**\n>\n'
  - find: '(?i)(!\[[^]\n]*\])\((PICTURE_NAME)(?: +"[^"\n]*")?\)'
    as: picture
  - find: '(?m)^(!\[[^]\n]*\]\([^)\n]*\)) *$'
    put: '\n\1\n'
