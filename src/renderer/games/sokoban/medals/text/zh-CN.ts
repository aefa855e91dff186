import type { Catalogue } from './en'

export default {
  medals: {
    apprentice: ['学徒', '解开 5 个不同的关卡。'],
    specialDelivery: ['特别快递', '解开一个导入的或自制的关卡。'],
    porch: ['欢迎回家', '解开门廊的全部 30 关。'],
    tidy: ['干净利落', '在 25 个关卡中获得三星。'],
    greenhouse: ['园艺能手', '解开温室的全部 10 关。'],
    harbour: ['起锚', '解开海港的全部 10 关。'],
    library: ['书虫', '解开阅览室的全部 10 关。'],
    railway: ['全速前进', '解开铁路的全部 10 关。'],
    museum: ['馆长', '解开博物馆的全部 10 关。'],
    observatory: ['观星者', '解开天文台的全部 10 关。'],
    vault: ['开锁高手', '解开金库的 10 个关卡。'],
    bullseye: ['正中靶心', '在无尽的困难谜题中达到标准步数。'],
    masterKey: ['万能钥匙', '解开全部 210 关。'],
  },
  looksTitle: '搬运工',
  looks: { builder: '工人', robot: '机器人', gardener: '园丁', sailor: '水手', astronaut: '宇航员' },
} satisfies Catalogue
