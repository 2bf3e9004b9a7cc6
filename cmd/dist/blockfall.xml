<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-blockfall-replay">
    <comment>Blockfall replay</comment>
    <comment xml:lang="ko">Blockfall 리플레이</comment>
    <icon name="blockfall"/>
    <glob pattern="*.bfr"/>
    <magic priority="60"><match type="string" offset="0" value="BLOCKFALL\032"/></magic>
  </mime-type>
</mime-info>
